// The pinned results in one table, with each accuracy drawn inside its interval.

import { count, percent } from "../kit";
import type { Scores } from "../state";
import { describeCheck, nameOf } from "./naming";
import type { Pin } from "./pins";
import { findingsOf } from "./trials";

export function Standings({ pins }: { pins: readonly Pin[] }) {
  const rows = pins.map((pin) => ({ pin, ...nameOf(pin.settings), ...findingsOf(pin) }));
  const known = rows.flatMap(({ scores }) => scores ?? []);
  const low = Math.min(...known.map(({ interval }) => interval[0]));
  const high = Math.max(...known.map(({ interval }) => interval[1]));
  const [first] = known;
  return (
    <div class="stack standings-frame">
      <table class="table standings" aria-label="Comparison">
        <thead>
          <tr>
            <th>Method</th>
            <th class="number">Leaves</th>
            <th class="number">Correct</th>
            <th class="standings-range">95% interval</th>
            <th class="number">Bits per row</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ pin, title, changes, result, scores, fault }) => {
            const absent = fault ? "–" : "…";
            return (
              <tr key={pin.id}>
                <th scope="row">
                  {title}
                  {changes.length > 0 && <div class="muted">{changes.join("; ")}</div>}
                </th>
                <td class="number">
                  {!result ? absent : pin.settings.average ? "many" : count(result.leaves)}
                </td>
                <td class="number">
                  {scores ? <strong>{percent(scores.accuracy)}</strong> : absent}
                </td>
                <td class="standings-range">
                  {scores && <Range scores={scores} low={low} high={high} />}
                </td>
                <td class="number">{scores ? (scores.bits_per_row?.toFixed(3) ?? "∞") : absent}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {first && (
        <p class="muted">
          {describeCheck(first)} All methods get the same rows, and always naming the commonest
          class gets {percent(first.baseline)}. Fewer bits mean better probabilities; ∞ means that a
          row's class was given no chance. A small lead may be chance, and picking the winner
          flatters its score.
        </p>
      )}
    </div>
  );
}

function Range({ scores, low, high }: { scores: Scores; low: number; high: number }) {
  const [from, to] = scores.interval;
  const at = (share: number) => `${(100 * (share - low)) / (high - low)}%`;
  const words = `${percent(from)} to ${percent(to)}`;
  return (
    <svg role="img" aria-label={words}>
      <title>{words}</title>
      <line x1={at(from)} x2={at(to)} y1="50%" y2="50%" />
      <circle cx={at(scores.accuracy)} cy="50%" r={4} />
    </svg>
  );
}
