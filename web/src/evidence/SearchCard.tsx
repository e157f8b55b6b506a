// What the tree costs, what is proven about it, and how cost and bound closed in.

import { LineChart, type Series, short, tenths } from "../kit";
import { result, standing } from "../state";

export function SearchCard() {
  const report = result.value?.report;
  if (!report) return null;
  const bits = report.unit === "bits";
  const trace = standing.value?.trace ?? [];
  const bounded = trace.some(([, , bound]) => bound > 0);
  const along = (name: string, side: 1 | 2): Series => ({
    name,
    shape: "steps",
    points: trace.map((point) => [point[0], point[side]]),
  });
  return (
    <section class="stack search-card" aria-label="Cost and proof">
      <div>
        <h2>{bits ? "Description length" : "Cost in errors"}</h2>
        <p class="headline">
          <strong>{tenths(report.cost)}</strong> {report.unit}
        </p>
      </div>
      <div class="cost-bar" aria-hidden="true">
        <span class="of-tree" style={{ flexGrow: report.tree_cost / (report.cost || 1) }} />
        <span class="of-data" style={{ flexGrow: report.data_cost / (report.cost || 1) }} />
      </div>
      <dl class="facts">
        <dt>
          <span class="key of-tree" />
          {bits ? "The tree" : "Penalty for leaves"}
        </dt>
        <dd>{tenths(report.tree_cost)}</dd>
        <dt>
          <span class="key of-data" />
          {bits ? "The data, given the tree" : "Training errors"}
        </dt>
        <dd>{tenths(report.data_cost)}</dd>
      </dl>
      <p class="muted">{report.claim}</p>
      {(trace.at(-1)?.[0] ?? 0) > 0 && (
        <LineChart
          label="The best cost and the lower bound, against the work done"
          height={140}
          series={[along("Best tree", 1), ...(bounded ? [along("Lower bound", 2)] : [])]}
          x={{ label: "Work", format: short }}
          y={{ label: bits ? "Bits" : "Errors" }}
        />
      )}
    </section>
  );
}
