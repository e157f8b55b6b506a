// Actual classes down, predicted across, with totals. It is driven by its props alone.

import { useState } from "preact/hooks";
import { ClassName, classColour, count, sum } from "../kit";
import "./matrix.css";

export interface Cell {
  actual: number;
  predicted: number;
}

interface MatrixProps {
  classes: readonly string[];
  /** [actual][predicted] */
  matrix: readonly (readonly number[])[];
  label?: string;
  selected?: Cell | null;
  onSelect?: (cell: Cell | null) => void;
  /** By cell: how many of its rows are selected elsewhere. */
  among?: readonly (readonly number[])[] | null;
  /** Fits many classes into a narrow column, with numbers for names and nothing to select. */
  miniature?: boolean;
}

/** Beyond these, the rarest classes share one row and column. */
const MOST_CLASSES = 40;
const MOST_IN_MINIATURE = 20;
/** Beyond this many letters in all, columns are headed by their rows' numbers. */
const MOST_LETTERS = 24;

export function sentenceOf(classes: readonly string[], { actual, predicted }: Cell, rows: number) {
  const were = `${count(rows)} ${rows === 1 ? "row" : "rows"} of class ${classes[actual]} ${rows === 1 ? "was" : "were"}`;
  return actual === predicted
    ? `${were} predicted rightly.`
    : `${were} predicted as ${classes[predicted]}.`;
}

export function ConfusionMatrix({
  classes,
  matrix,
  label = "Confusion matrix",
  selected,
  onSelect,
  among,
  miniature,
}: MatrixProps) {
  const groups = groupsOf(matrix, miniature ? MOST_IN_MINIATURE : MOST_CLASSES);
  const tally = (from: MatrixProps["matrix"], down: number[], across: number[]) =>
    sum(down.flatMap((actual) => across.map((predicted) => from[actual]?.[predicted] ?? 0)));
  const cells = groups.map((down) => groups.map((across) => tally(matrix, down, across)));
  const lengths = classes.map((name) => name.length);
  const numbered = Math.max(...lengths) > 2 && (groups.length > 4 || sum(lengths) > MOST_LETTERS);
  const [focused, setFocused] = useState("");
  const filled = cells.flatMap((line, i) => line.flatMap((rows, j) => (rows ? `${i} ${j}` : [])));
  const tabStop = filled.includes(focused) ? focused : filled[0];
  const nameOf = ([first = 0, ...more]: number[]) =>
    more.length ? `${more.length + 1} others` : <ClassName index={first} name={classes[first]} />;

  const titleOf = (group: number[]) => group.map((index) => classes[index]).join(", ");

  function cellAt(i: number, j: number) {
    const [down = [], across = []] = [groups[i], groups[j]];
    const rows = cells[i]?.[j] ?? 0;
    if (!rows)
      return (
        <td key={j} class="none zero">
          0
        </td>
      );
    const cell = { actual: down[0] ?? 0, predicted: across[0] ?? 0 };
    const single = down.length + across.length === 2;
    const chosen = selected?.actual === cell.actual && selected.predicted === cell.predicted;
    const share = Math.sqrt(rows / sum(cells[i] ?? []));
    const tint =
      i === j && single
        ? `${classColour(cell.actual)} ${10 + 32 * share}%`
        : `var(--ink) ${4 + 20 * share}%`;
    const within = among && tally(among, down, across);
    return (
      <td
        key={j}
        title={single ? sentenceOf(classes, cell, rows) : undefined}
        class={within === 0 ? "none" : undefined}
        style={
          within === 0 ? undefined : { background: `color-mix(in srgb, ${tint}, transparent)` }
        }
      >
        {onSelect && single && !miniature ? (
          <button
            type="button"
            data-cell={`${i} ${j}`}
            data-within={within ? count(within) : undefined}
            tabIndex={tabStop === `${i} ${j}` ? 0 : -1}
            aria-pressed={chosen}
            onFocus={() => setFocused(`${i} ${j}`)}
            onKeyDown={(event) => move(event, i, j, groups.length)}
            onClick={() => onSelect(chosen ? null : cell)}
          >
            {count(rows)}
          </button>
        ) : (
          count(rows)
        )}
      </td>
    );
  }

  return (
    <div class="matrix-box">
      <table
        class={miniature ? "matrix miniature" : groups.length > 5 ? "matrix dense" : "matrix"}
        style={{ "--classes": groups.length }}
        aria-label={label}
      >
        <thead>
          <tr>
            <td />
            <th scope="colgroup" colSpan={groups.length} class="axis">
              Predicted
            </th>
            <td />
          </tr>
          <tr>
            <th scope="col" class="axis">
              Actual
            </th>
            {groups.map((group, j) => (
              <th key={j} scope="col" title={titleOf(group)}>
                {numbered && <span aria-hidden="true">{j + 1}</span>}
                <span class={numbered ? "visually-hidden" : undefined}>{nameOf(group)}</span>
              </th>
            ))}
            <th scope="col" class="total">
              Total
            </th>
          </tr>
        </thead>
        <tbody>
          {groups.map((group, i) => (
            <tr key={i}>
              <th scope="row" data-number={numbered ? i + 1 : undefined} title={titleOf(group)}>
                {nameOf(group)}
              </th>
              {groups.map((_, j) => cellAt(i, j))}
              <td class="total">{count(sum(cells[i] ?? []))}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" class="total">
              Total
            </th>
            {groups.map((_, j) => (
              <td key={j} class="total">
                {count(sum(cells.map((line) => line[j] ?? 0)))}
              </td>
            ))}
            <td class="total">{count(sum(cells.map(sum)))}</td>
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

/** The classes that each row and column stands for. */
function groupsOf(matrix: MatrixProps["matrix"], most: number): number[][] {
  const all = [...matrix.keys()];
  if (all.length <= most) return all.map((index) => [index]);
  const totals = matrix.map(sum);
  const rare = all.toSorted((a, b) => (totals[b] ?? 0) - (totals[a] ?? 0)).slice(most - 1);
  return [...all.filter((index) => !rare.includes(index)).map((index) => [index]), rare];
}

const STEPS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Left and right go through the filled cells in reading order, up and down column by column. */
function move(
  event: KeyboardEvent & { currentTarget: HTMLElement },
  i: number,
  j: number,
  size: number,
) {
  const [down, across] = STEPS[event.key] ?? [0, 0];
  const step = down + across;
  if (!step) return;
  event.preventDefault();
  const table = event.currentTarget.closest("table");
  for (
    let at = (down ? j * size + i : i * size + j) + step;
    at >= 0 && at < size * size;
    at += step
  ) {
    const [line, place] = [Math.floor(at / size), at % size];
    const cell = down ? `${place} ${line}` : `${line} ${place}`;
    const button = table?.querySelector<HTMLElement>(`[data-cell="${cell}"]`);
    if (button) return button.focus();
  }
}
