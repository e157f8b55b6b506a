// One case, a move at a time: guess, check, failure and restart.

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
}

export function CaseSteps({ tree, walked, made, onChange, onAnother }: CaseStepsProps) {
  const moves = walked.moves.slice(0, made);
  const done = made >= walked.moves.length;
  const spent = amount(sum(moves.map((move) => move.cost)));
  return (
    <section class="stack plan-case" aria-label="One case">
      <div class="row">
        <Button icon="back" label="Step back" disabled={!made} onClick={() => onChange(made - 1)} />
        <Button kind="primary" onClick={() => onChange(done ? 0 : made + 1)}>
          {done ? "Start again" : made ? "Next step" : `Follow row ${walked.row + 1}`}
        </Button>
        <Button kind="quiet" onClick={onAnother}>
          Another case
        </Button>
      </div>
      <div aria-live="polite" class="stack">
        {made > 0 && (
          <ol>
            {moves.map((move, index) => (
              <li key={index}>
                <span>{wordsFor(move, tree, walked)}</span>
                <span class="number muted">{move.cost ? `+${amount(move.cost)}` : ""}</span>
              </li>
            ))}
          </ol>
        )}
        {done && (
          <p>
            <strong>This case cost {spent}</strong>, against {amount(walked.plain_cost)} in the
            plain tree. Its class is {walked.actual}.
          </p>
        )}
      </div>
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
