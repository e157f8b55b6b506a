// The current scores' matrix, joined to the shared selection. Where there is no room for it, it
// shows in miniature, with the commonest mistakes by name and the full matrix a click away.

import { useState } from "preact/hooks";
import { Button, count, Dialog, Notice, sum, useSize } from "../kit";
import { type Scores, selectedInCells, selection } from "../state";
import { type Cell, ConfusionMatrix, sentenceOf } from "./ConfusionMatrix";

/** In ems: the least that the full matrix needs for a cell, a digit, a letter and the rest. */
const WIDTHS = { cell: 1.1, digit: 0.45, letter: 0.42, rest: 4.5 };
/** Longer names wrap. */
const MOST_LETTERS = 12;
const ALWAYS_IN_FULL = 7;
const MOST_MISTAKES = 3;

function select(cell: Cell | null) {
  selection.value = cell && { kind: "cell", actual: cell.actual, predicted: cell.predicted };
}

export function Confusions({ scores }: { scores: Scores }) {
  const { ref, width, em } = useSize();
  const letters = Math.min(Math.max(...scores.classes.map(({ length }) => length)), MOST_LETTERS);
  const digits = count(Math.max(...scores.matrix.map(sum))).length;
  const cell = Math.max(WIDTHS.cell, digits * WIDTHS.digit);
  const needed = scores.classes.length * cell + letters * WIDTHS.letter + WIDTHS.rest;
  return (
    <div ref={ref} class="stack">
      {width > 0 && (
        <Matrix
          scores={scores}
          inFull={scores.classes.length <= ALWAYS_IN_FULL || needed * em <= width}
        />
      )}
    </div>
  );
}

function Matrix({ scores: { classes, matrix }, inFull }: { scores: Scores; inFull: boolean }) {
  const [enlarged, setEnlarged] = useState(false);
  const cell = selection.value?.kind === "cell" ? selection.value : null;
  const shared = {
    classes,
    matrix,
    selected: cell,
    among: selectedInCells.value,
    onSelect: select,
  };
  const sentence = cell && (
    <Notice>{sentenceOf(classes, cell, matrix[cell.actual]?.[cell.predicted] ?? 0)}</Notice>
  );
  if (inFull) {
    return (
      <>
        <ConfusionMatrix {...shared} />
        {sentence}
      </>
    );
  }

  const mistakes = matrix
    .flatMap((line, actual) =>
      line.flatMap((rows, predicted) =>
        rows && actual !== predicted ? { actual, predicted, rows } : [],
      ),
    )
    .sort((a, b) => b.rows - a.rows)
    .slice(0, MOST_MISTAKES);
  return (
    <>
      <ConfusionMatrix {...shared} miniature />
      <Button icon="fit" onClick={() => setEnlarged(true)}>
        Enlarge, with names
      </Button>
      {mistakes.length > 0 && (
        <dl class="facts links">
          {mistakes.map((mistake, index) => [
            <dt key={`mistake ${index}`}>
              <button type="button" class="link" onClick={() => select(mistake)}>
                {classes[mistake.actual]} taken for {classes[mistake.predicted]}
              </button>
            </dt>,
            <dd key={index}>{count(mistake.rows)}</dd>,
          ])}
        </dl>
      )}
      {!enlarged && sentence}
      {enlarged && (
        <Dialog title="Actual and predicted classes" wide onClose={() => setEnlarged(false)}>
          <ConfusionMatrix {...shared} label="Enlarged matrix" />
          {sentence}
        </Dialog>
      )}
    </>
  );
}
