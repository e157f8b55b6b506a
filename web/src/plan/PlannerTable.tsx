// The three planners beside the plain tree: what each should cost, and what it did.

import { count, percent, plural } from "../kit";
import { amount } from "./prices";
import { type Measured, PLANNERS, type Planner, type Plans } from "./types";

interface PlannerTableProps {
  plans: Plans;
  measured: Measured | null;
  chosen: Planner;
}

export function PlannerTable({ plans, measured, chosen }: PlannerTableProps) {
  const base = measured?.plans.optimal;
  const plain = {
    value: "plain",
    label: "Plain tree",
    plan: { guesses: 0, cost: plans.full_cost, note: "" },
    replay: base && { rows: base.rows, cost: base.plain_cost, correct: base.plain_correct },
  };
  const planned = PLANNERS.map((planner) => ({
    ...planner,
    plan: plans.plans[planner.value],
    replay: measured?.plans[planner.value],
  }));
  return (
    <>
      <table class="table plan-table" aria-label="Planners compared">
        <thead>
          <tr>
            <th scope="col">Planner</th>
            {["Guesses", "Expected cost", "Measured cost", "Ends at the right class"].map(
              (head) => (
                <th key={head} scope="col" class="number">
                  {head}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {[plain, ...planned].map(({ value, label, plan, replay }) => (
            <tr key={value} class={value === chosen ? "chosen" : undefined}>
              <th scope="row">{plan.note ? `${label}*` : label}</th>
              <td class="number">{count(plan.guesses)}</td>
              <td class="number">{amount(plan.cost)}</td>
              <td class="number">{replay ? amount(replay.cost) : "–"}</td>
              <td class="number">{percent(replay ? replay.correct / replay.rows : null)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        Costs are for one case. Expected cost takes the tests to be independent.{" "}
        {measured && sourceOf(measured)}{" "}
        {plans.plans.optimal.note && `* ${plans.plans.optimal.note}`}
      </p>
    </>
  );
}

function sourceOf({ separate_fits, plans }: Measured): string {
  const { rows } = plans.optimal;
  if (separate_fits === 0) return `The rest is measured on the test file's ${plural(rows, "row")}.`;
  const trees = separate_fits === 1 ? "a separate tree" : `${separate_fits} separate trees`;
  return `The rest is measured on ${plural(rows, "held-out row")}, by planning for ${trees} fitted without them.`;
}
