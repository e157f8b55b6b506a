// One case, a move at a time: guess, check, failure and restart.

import type { ComponentChildren } from "preact";
import { Button, sum } from "../kit";
import type { TreeData } from "../state";
import { titleOf } from "../tree/structure";
import { amount } from "./prices";
import type { Case, Move } from "./types";

interface CaseStepsProps {
  tree: TreeData;
  walked: Case;
  /** How many of its moves have been made. */
  made: number;
  onChange: (made: number) => void;
  onAnother: () => void;
  /** The case is about to be replaced. */
  busy?: boolean;
  /** A picture, which goes between the buttons and the list of moves. */
  children?: ComponentChildren;
}

export function CaseSteps(props: CaseStepsProps) {
  const { tree, walked, made, onChange, onAnother, busy = false, children } = props;
  const moves = walked.moves.slice(0, made);
  const latest = moves.at(-1);
  const done = made >= walked.moves.length;
  return (
    <section class="stack plan-case" aria-label="One case" aria-busy={busy}>
      <div class="row">
        <Button icon="back" label="Step back" disabled={!made} onClick={() => onChange(made - 1)} />
        <Button kind="primary" onClick={() => onChange(done ? 0 : made + 1)}>
          {done ? "Start again" : made ? "Next step" : "Follow a case"}
        </Button>
        <Button kind="quiet" onClick={onAnother}>
          Another case
        </Button>
        <p aria-live="polite">
          {latest
            ? wordsFor(latest, tree, walked)
            : `Row ${walked.row + 1}, of class ${walked.actual}.`}
        </p>
      </div>
      {children}
      {latest && (
        <ol aria-label="Moves so far">
          {moves.map((move, index) => (
            <li key={index}>
              <span>{wordsFor(move, tree, walked)}</span>
              <span class="number">{move.cost ? `+${amount(move.cost)}` : ""}</span>
            </li>
          ))}
        </ol>
      )}
      {done && (
        <p>
          <strong>This case cost {amount(sum(moves.map((move) => move.cost)))}</strong>, against{" "}
          {amount(walked.plain_cost)} in the plain tree. Its class is {walked.actual}.
        </p>
      )}
    </section>
  );
}

function wordsFor({ kind, node, after }: Move, tree: TreeData, { cells }: Case): string {
  const [from, to] = [tree.nodes[node], tree.nodes[after]];
  if (!from || !to) return "";
  const subject = titleOf(tree, from);
  const cell = cells[subject];
  const shown = cell === to.answer ? cell : `${cell}, so ${to.answer}`;
  return {
    test: `Test ${subject}: ${cell ? shown : `it is missing, so take the likeliest, ${to.answer}`}.`,
    guess: `Skip ${subject}, and guess ${to.answer}.`,
    accept: `Check ${subject}: it is right.`,
    reject: `Check ${subject}: it is wrong.`,
    restart: `Restart at ${to.question}, and guess no more.`,
    conclude: `Conclude ${subject}. Nothing is left to check.`,
  }[kind];
}
