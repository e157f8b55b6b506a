// What a check and each test cost.

import { Checkbox, NumberField, short, TextField } from "../kit";
import { numberFault } from "../kit/fields";
import { costOf, HIGHEST_PRICE } from "./prices";
import type { Prices } from "./types";

interface PriceProps {
  prices: Prices;
  onChange: (prices: Prices) => void;
}

const RANGE = { min: 0, max: HIGHEST_PRICE };

/** `check` is the price that is in force. */
export function CheckFields({ prices, check, onChange }: PriceProps & { check: number }) {
  return (
    <div class="plan-check">
      <TextField
        label="Price of a check"
        inputMode="decimal"
        value={prices.check === null ? "" : String(prices.check)}
        placeholder={`${short(check)}, as the average test`}
        help={
          prices.check === 0
            ? "Free checks would find the class with no test at all."
            : "What it costs to learn if a conclusion is right."
        }
        fault={(text) => (text.trim() ? numberFault(text, RANGE) : null)}
        onChange={(text) => onChange({ ...prices, check: text.trim() ? Number(text) : null })}
      />
      <Checkbox
        label="Remember results"
        help="No column's test is paid for twice."
        value={prices.memory}
        onChange={(memory) => onChange({ ...prices, memory })}
      />
    </div>
  );
}

export function CostFields({ tests, prices, onChange }: PriceProps & { tests: readonly string[] }) {
  return (
    <fieldset class="plan-costs">
      <legend>Cost of each test</legend>
      {tests.map((name) => (
        <NumberField
          key={name}
          {...RANGE}
          label={name}
          value={costOf(prices, name)}
          onChange={(cost) => onChange({ ...prices, costs: { ...prices.costs, [name]: cost } })}
        />
      ))}
    </fieldset>
  );
}
