// The one selection that tree, matrix, table and scatter plot share. Whatever was picked, it comes
// down to a set of rows, and each view shows those rows in its own way.

import { batch, computed, effect, signal } from "@preact/signals";
import { ask } from "./session";
import { dataset, result, scores, source, testRows } from "./store";

export type Selection =
  | { kind: "node"; node: number }
  | { kind: "cell"; actual: number; predicted: number }
  | { kind: "rows"; rows: Int32Array };

export const selection = signal<Selection | null>(null);

/** The selected rows of the table, in rising order. */
export const selectedRows = signal<Int32Array | null>(null);
/** For a cell or rows: how many of them reach each node. */
export const selectedAtNodes = signal<number[] | null>(null);
const selectedTestRows = signal<Int32Array | null>(null);

export const selectedNode = computed(() =>
  selection.value?.kind === "node" ? selection.value.node : null,
);

export function selectNode(node: number | null): void {
  selection.value = node === null ? null : { kind: "node", node };
}

export function selectRows(rows: ArrayLike<number>): void {
  selection.value = rows.length ? { kind: "rows", rows: Int32Array.from(rows).sort() } : null;
}

/** For a node or rows: how many of them lie in each cell of the matrix. */
export const selectedInCells = computed(() => {
  const scored = scores.value;
  const rows = scored?.kind === "test" ? selectedTestRows.value : selectedRows.value;
  if (!scored || !rows || selection.value?.kind === "cell") return null;
  const { tested, matrix } = scored;
  const chosen = new Uint8Array((rows.at(-1) ?? 0) + 1);
  for (const row of rows) chosen[row] = 1;
  const cells = matrix.map((line) => line.map(() => 0));
  tested.rows.forEach((row, index) => {
    const line = chosen[row] ? cells[tested.actual[index] ?? 0] : undefined;
    const predicted = tested.predicted[index] ?? 0;
    if (line) line[predicted] = (line[predicted] ?? 0) + 1;
  });
  return cells;
});

function rowsInCell(actual: number, predicted: number): Int32Array {
  const tested = scores.peek()?.tested;
  const inCell = (_: number, i: number) =>
    tested?.actual[i] === actual && tested.predicted[i] === predicted;
  return Int32Array.from(tested?.rows.filter(inCell) ?? []);
}

async function resolve(picked: Selection, model: string) {
  if (picked.kind === "node") {
    const rowsAt = async (test: boolean) => {
      const bytes = await ask<Uint8Array>("explore.rows_at", { model, node: picked.node, test });
      return new Int32Array(bytes.slice().buffer);
    };
    const rows = dataset.peek() ? await rowsAt(false) : null;
    return { rows, testRows: testRows.peek() ? await rowsAt(true) : null, atNodes: null };
  }
  const test = picked.kind === "cell" && scores.peek()?.kind === "test";
  const rows = picked.kind === "cell" ? rowsInCell(picked.actual, picked.predicted) : picked.rows;
  const atNodes = await ask<number[]>("explore.reach", { model, rows, test });
  return { rows: test ? null : rows, testRows: test ? rows : null, atNodes };
}

const tree = computed(() => result.value?.tree);

function dropWhenChanged(subject: { value: unknown }, kind?: Selection["kind"]): void {
  effect(() => {
    subject.value;
    if (!kind || selection.peek()?.kind === kind) selection.value = null;
  });
}

dropWhenChanged(source);
dropWhenChanged(tree, "node");
dropWhenChanged(scores, "cell");

effect(() => {
  const picked = selection.value;
  const model = tree.value && result.peek()?.model;
  let wanted = true;
  const show = (found: Awaited<ReturnType<typeof resolve>> | null) =>
    batch(() => {
      if (!wanted) return;
      selectedRows.value = found?.rows ?? null;
      selectedTestRows.value = found?.testRows ?? null;
      selectedAtNodes.value = found?.atNodes ?? null;
    });
  show(null);
  if (picked && model) resolve(picked, model).then(show, () => show(null));
  return () => {
    wanted = false;
  };
});
