// The columns that matter: to this tree, and to the others that the search weighed.

import { percent } from "../kit";
import { useInsight } from "./useInsight";

export function Importance() {
  const insight = useInsight();
  if (typeof insight === "string") return <p class="muted">{insight}</p>;
  if (!insight.columns.length) return <p class="muted">The tree asks about no column.</p>;
  const weighed = insight.nodes !== null;
  return (
    <>
      <table class="table importance" aria-label="Column importance">
        <thead>
          <tr>
            <th scope="col">Column</th>
            <th scope="col" class="number">
              Share
            </th>
            {weighed && (
              <th scope="col" class="number">
                Chance
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {insight.columns.map(({ name, share, chance }) => (
            <tr key={name}>
              <th scope="row">
                {name}
                <span class="meter" style={{ width: `${100 * share}%` }} />
              </th>
              <td class="number">{percent(share)}</td>
              {weighed && <td class="number">{percent(chance)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="field-help">
        Share is the column's part of what this tree explains.
        {weighed && " Chance is how likely it is to be asked at all, over the trees searched."}
      </p>
    </>
  );
}
