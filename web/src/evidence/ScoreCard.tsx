// The headline score, what it rests on, and its confusion matrix.

import { Button, count, FileButton, Notice, Progress, percent, plural } from "../kit";
import * as state from "../state";
import { score, stopScoring } from "../state/scoring";
import { Confusions } from "./Confusions";

export function ScoreCard() {
  const scores = state.scores.value;
  return (
    <section class="stack" aria-label="Score">
      {scores ? <Headline scores={scores} /> : <h2>How well it predicts</h2>}
      <Pending />
      {scores && <Confusions scores={scores} />}
      {scores && (
        <p class="field-help">
          {basisOf(
            scores,
            state.dataset.value?.rows ?? 0,
            state.result.value?.settings.average ?? false,
          )}
          {state.standing.value?.ready === false &&
            scores.kind !== "test" &&
            " It was stopped early, whereas what is scored went on to a first finished tree."}
        </p>
      )}
    </section>
  );
}

function Headline({ scores }: { scores: state.Scores }) {
  const [low, high] = scores.interval;
  const at = (share: number) => `${share * 100}%`;
  return (
    <>
      <div>
        <h2>How well it predicts</h2>
        <p class="headline">
          <strong>{percent(scores.accuracy)}</strong>{" "}
          <span>
            right: {count(scores.correct)} of {plural(scores.rows, "unseen row")}
          </span>
        </p>
      </div>
      <div class="gauge" aria-hidden="true">
        <span class="gauge-interval" style={{ left: at(low), width: at(high - low) }} />
        <span class="gauge-baseline" style={{ left: at(scores.baseline) }} />
        <span class="gauge-score" style={{ left: at(scores.accuracy) }} />
      </div>
      <dl class="facts">
        <dt>
          <span class="key gauge-interval" />
          95% interval
        </dt>
        <dd>
          {percent(low).replace("%", "")}–{percent(high)}
        </dd>
        <dt>
          <span class="key gauge-baseline" />
          Commonest-class baseline
        </dt>
        <dd>{percent(scores.baseline)}</dd>
      </dl>
    </>
  );
}

function basisOf(
  { kind, rows, parts, of_parts }: state.Scores,
  tableRows: number,
  averaged: boolean,
) {
  const scored = averaged ? "mixture of trees" : "tree";
  if (kind === "test")
    return `This scores the ${averaged ? scored : "tree shown"}, on the test file.`;
  const shown = "The tree shown is fitted on all rows.";
  if (kind === "holdout") {
    return `This scores a second ${scored}, fitted the same way on the other ${plural(tableRows - rows, "row")}. ${shown}`;
  }
  const some = parts < of_parts ? ` Only ${parts} of the ${of_parts} folds are in.` : "";
  return `Cross-validation: each of ${of_parts} folds is predicted by a ${scored} fitted on the others.${some} ${shown}`;
}

/** Why there are no scores, or not all of them, yet. */
function Pending() {
  const [scores, done, fault] = [state.scores.value, state.scoring.value, state.scoringFault.value];
  const wantsFile =
    !state.testRows.value && (state.check.value.check === "test" || !state.dataset.value);
  if (wantsFile) {
    return (
      <>
        <p class="muted">Choose a file with the same columns, to score the tree on its rows.</p>
        <FileButton label="Open a test file" onFiles={state.openTestFiles} />
      </>
    );
  }
  if (fault) return <Notice>{fault}</Notice>;
  if (done !== null) {
    return (
      <div class="stack tight">
        <div class="row spread">
          <span class="muted">Testing on unseen rows…</span>
          <Button kind="quiet" icon="stop" onClick={stopScoring}>
            Stop testing
          </Button>
        </div>
        <Progress label="Testing" value={done.value || null} />
      </div>
    );
  }
  if (scores && scores.parts === scores.of_parts) return null;
  if (state.awaited.value || !state.result.value) {
    return <p class="muted">When the search ends, it is tested on rows that it has not seen.</p>;
  }
  return <Button onClick={score}>Test again</Button>;
}
