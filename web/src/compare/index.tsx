// The Compare view: results side by side, all scored on the same rows.

import { useEffect, useState } from "preact/hooks";
import { Button, Notice, Progress, tenths } from "../kit";
import {
  check,
  result,
  scores,
  scoring,
  searching,
  settings,
  showResult,
  source,
  view,
  work,
} from "../state";
import { TreeView } from "../tree";
import { nameOf } from "./naming";
import { allLearners, MOST_PINS, type Pin, pinOf, pins, setPins } from "./pins";
import { Standings } from "./Standings";
import { activity, complete, findingsOf, isComplete, remember } from "./trials";
import "./compare.css";

const MOST_LEAVES_IN_A_COLUMN = 9;

export default function CompareView() {
  const [stopped, setStopped] = useState(false);
  const [round, setRound] = useState(0);
  const pinned = pins.value;
  const shown = searching.value ? null : result.value;
  const present = shown && pinOf(shown.settings, work.value);
  // The page's own search and scores come first, and need not be repeated here.
  const idle = stopped || !present || scoring.value !== null;
  useEffect(() => {
    if (shown && present) remember(present, shown, scores.value);
    if (idle) return;
    const running = new AbortController();
    void complete(pinned, running.signal);
    return () => {
      running.abort();
      activity.value = null;
    };
  }, [idle, round, shown, pinned.map(({ id }) => id).join(";"), source.value, check.value]);

  const resume = () => {
    setStopped(false);
    setRound(round + 1);
  };
  const learners = allLearners(settings.value);
  const isNew = (pin: Pin) => !pinned.some(({ id }) => id === pin.id);
  const isPinned = pinned.some((pin) => findingsOf(pin).result?.model === shown?.model);
  const fit = (more: Pin[]) => {
    const added = more.filter(isNew).length;
    return added > 0 && pinned.length + added <= MOST_PINS;
  };
  const add = (more: Pin[]) => {
    setPins([...pinned, ...more]);
    resume();
  };

  return (
    <div class="stack loose">
      <div class="row">
        <h2 class="compare-title">Side by side</h2>
        <Button
          icon="pin"
          disabled={!present || isPinned || !fit([present])}
          onClick={() => present && add([present])}
        >
          Pin this tree
        </Button>
        <Button
          kind={pinned.length ? "plain" : "primary"}
          disabled={!fit(learners)}
          onClick={() => add(learners)}
        >
          Compare all learners
        </Button>
        {pinned.length > 0 && (
          <Button kind="quiet" icon="close" label="Remove all" onClick={() => setPins([])} />
        )}
      </div>
      {activity.value ? (
        <div class="stack tight">
          <div class="row spread">
            <span class="muted">{activity.value.text}</span>
            <Button icon="pause" onClick={() => setStopped(true)}>
              Pause
            </Button>
          </div>
          <Progress label="Comparing" value={activity.value.done} />
        </div>
      ) : (
        (stopped || !idle) &&
        !pinned.every(isComplete) && (
          <Notice
            action={
              <Button icon="play" onClick={resume}>
                Continue
              </Button>
            }
          >
            The comparison is not complete.
          </Notice>
        )
      )}
      {pinned.length ? (
        <>
          <Standings pins={pinned} />
          <div class="pinned-trees">
            {pinned.map((pin) => (
              <PinnedTree key={pin.id} pin={pin} />
            ))}
          </div>
        </>
      ) : (
        <p class="muted">
          Pin this tree, change a setting and pin again, or try every learner at once. Each is
          scored on the same unseen rows. Up to {MOST_PINS} can stand side by side.
        </p>
      )}
    </div>
  );
}

function PinnedTree({ pin }: { pin: Pin }) {
  const { title, changes } = nameOf(pin.settings);
  const { result: found, fault } = findingsOf(pin);
  const name = [title, ...changes].join("; ");
  const wide = (found?.leaves ?? 0) > MOST_LEAVES_IN_A_COLUMN;
  const use = () => {
    if (found) showResult(found);
    view.value = "tree";
  };
  return (
    <section class={wide ? "card stack wide" : "card stack"} aria-label={name}>
      <div class="pinned-head">
        <div>
          <h3>{title}</h3>
          <p class="muted">
            {[found && `Cost: ${tenths(found.report.cost)} ${found.report.unit}`, ...changes]
              .filter(Boolean)
              .join("; ")}
          </p>
        </div>
        <Button disabled={!found} onClick={use}>
          Use
        </Button>
        <Button
          kind="quiet"
          icon="close"
          label={`Remove ${name}`}
          onClick={() => setPins(pins.value.filter(({ id }) => id !== pin.id))}
        />
      </div>
      {fault && <Notice>{fault}</Notice>}
      {found && <TreeView tree={found.tree} label={`Tree by ${name}`} fit />}
      {found && <p class="muted">{found.report.claim}</p>}
    </section>
  );
}
