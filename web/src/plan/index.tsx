// The Plan view: which of the tree's tests to skip by guessing, and whether that pays.

import { useMemo } from "preact/hooks";
import { Button, Notice, Progress, Segmented, short } from "../kit";
import {
  bound,
  check,
  linked,
  type Result,
  result,
  scores,
  scoring,
  searching,
  useAsk,
} from "../state";
import { PlannerTable } from "./PlannerTable";
import { CheckFields, CostFields } from "./PriceFields";
import { PrintableChecklist, WalkedTree } from "./parts";
import { pricesFrom } from "./prices";
import { ThresholdChart } from "./ThresholdChart";
import { type Measured, PLANNERS, type Plans, type Prices } from "./types";
import "./plan.css";

const linkedPrices = linked("prices", "");
const linkedPlanner = linked("planner", "");

export default function PlanView() {
  const shown = result.value;
  if (!shown || searching.value) {
    return <p class="empty muted">A plan is made when the search has ended, or is stopped.</p>;
  }
  if (shown.leaves === 1) {
    return <p class="empty muted">The tree has no tests, so there is nothing to skip.</p>;
  }
  return <Planning key={shown.model} {...shown} />;
}

function Planning({ model, tree }: Result) {
  const prices = useMemo(() => pricesFrom(linkedPrices.value), [linkedPrices.value]);
  const made = useAsk<Plans>("plan.make", { model, prices }, { stepped: true });
  const scored = scores.value?.parts === scores.value?.of_parts ? scores.value : null;
  const replayed = useAsk<Measured | null>(
    "plan.measure",
    made.value && scored && { model, prices, check: check.value, fits: scored.fits },
    { stepped: true },
  );
  const plans = made.value;
  if (made.error) return <Notice kind="error">{made.error}</Notice>;
  if (!plans) return <Progress label="Planning" value={null} />;

  const planner =
    PLANNERS.find(({ value }) => value === linkedPlanner.value)?.value ?? plans.cheapest;
  const busy = made.pending || replayed.pending || scoring.value !== null;
  const measured = replayed.pending ? null : replayed.value;
  const request = { model, prices, planner };
  const setPrices = (next: Prices) => {
    linkedPrices.value = JSON.stringify(next);
  };
  const lower = busy ? null : plans.paying_check;
  return (
    <div class="stack plan" aria-busy={busy}>
      <div class="row spread">
        <h2>Which tests to skip</h2>
        <Segmented label="Planner" options={PLANNERS} {...bound(linkedPlanner)} value={planner} />
      </div>
      <p class="muted">
        If a conclusion can be checked, as a repair can be tried, it may be cheaper to guess at a
        lopsided question and to go back when the check fails.
      </p>
      <CheckFields prices={prices} check={plans.check} onChange={setPrices} />
      <div class="row spread plan-advice">
        <p role="status">
          {busy ? (
            "Replaying the plans on held-out rows…"
          ) : (
            <strong>{(measured ?? plans).plans[planner].advice}</strong>
          )}
        </p>
        {lower !== null && (
          <Button onClick={() => setPrices({ ...prices, check: lower })}>
            Try checks at {short(lower)}
          </Button>
        )}
      </div>
      {replayed.error && <Notice kind="error">{replayed.error}</Notice>}
      <WalkedTree request={request} tree={tree} plans={plans} />
      <section class="stack" aria-label="Costs">
        <CostFields tests={plans.tests} prices={prices} onChange={setPrices} />
        <PlannerTable plans={plans} measured={measured} chosen={planner} />
      </section>
      <section class="stack" aria-label="Thresholds">
        <h3>Guessing wherever a branch is likely enough</h3>
        <ThresholdChart curve={plans.curve} />
      </section>
      <PrintableChecklist request={request} target={tree.target} />
    </div>
  );
}
