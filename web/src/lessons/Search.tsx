// Lesson: how an exact search rules out every tree that it does not build.

import { useState } from "preact/hooks";
import { Button, Checkbox, Segmented, Slider, tenths } from "../kit";
import { bound } from "../state";
import { Lesson } from "./frame/Lesson";
import { keptChoice, keptNumber, keptText } from "./frame/linking";
import { prefersStillness, useBeat } from "./frame/motion";
import { useEngine } from "./frame/useEngine";
import { THESIS } from "./frame/workbench";
import { Bars } from "./pictures/Bars";
import { Lattice, type Traced } from "./pictures/Lattice";

interface Steps extends Traced {
  bits: number;
  opened: number;
  with_all: number;
  with_none: number;
}

const DEVICES = { bound: "Bound", limit: "Limit", order: "Order", caps: "Caps", memo: "Memo" };
const ALL = Object.keys(DEVICES);
const END = 9999;

const SEARCHES = [
  { value: "depth-first", label: "Depth first" },
  { value: "breadth-first", label: "Breadth first" },
] as const;

const search = keptChoice("search", ["depth-first", "breadth-first"]);
/** The devices that are switched off, joined by "-". */
const off = keptText("off", "", /^[a-z-]*$/);
const moment = keptNumber("at", END, 0, END);

export function Search() {
  const [playing, setPlaying] = useState(false);
  const deep = search.value === "depth-first";
  const devices = ALL.filter((device) => !off.value.split("-").includes(device));
  const answer = useEngine<Steps>({
    name: "search.steps",
    args: { search: search.value, devices },
  });
  const steps = answer.value;
  const last = (steps?.events.length ?? 1) - 1;
  const at = Math.min(moment.value, last);

  function go(to: number) {
    moment.value = to >= last ? END : Math.max(to, 0);
    if (to >= last) setPlaying(false);
  }
  useBeat(playing && !answer.busy ? () => go(at + 1) : null, Math.min(220, 20_000 / last));

  const play = (kind: typeof search.value, without: string[]) => () => {
    search.value = kind;
    off.value = without.join("-");
    moment.value = prefersStillness() ? END : 0;
    setPlaying(!prefersStillness());
  };

  const toggle = (device: string) => (on: boolean) => {
    off.value = ALL.filter((other) => (other === device ? !on : !devices.includes(other))).join(
      "-",
    );
    go(END);
  };

  return (
    <Lesson
      steps={[
        {
          text: (
            <>
              Each dot is a <strong>context</strong>: the rows that gave certain answers, one more
              in each layer. Its best subtree is a leaf, or a question with the best subtrees of two
              contexts below. Try them all, and you have a proof.
            </>
          ),
          show: play("depth-first", ALL),
        },
        {
          text: (
            <>
              Most of that work can be skipped. A <strong>bound</strong> shows where even perfect
              leaves would not pay. The best tree so far is a <strong>limit</strong> on the rest,
              and a good <strong>order</strong> finds it early. <strong>Caps</strong> pass that
              limit down, and a <strong>memo</strong> keeps each answer.
            </>
          ),
          show: play("depth-first", []),
        },
        {
          text: "Breadth first, the search looks one level further in each round. The optimum is always between a bound and a real tree. When those two meet, the proof is done.",
          show: play("breadth-first", []),
        },
      ]}
      task={{
        text: "Switch off the memo. Does the answer change? Does the work?",
        show: play("depth-first", []),
      }}
      outcome={
        deep &&
        !devices.includes("memo") &&
        !answer.busy &&
        steps &&
        `The same ${tenths(steps.bits)} bits, but it opens ${steps.opened} contexts instead of ${steps.with_all}. Answers in another order lead to the same rows, and it has forgotten them.`
      }
      answer={answer}
      controls={
        <>
          <Segmented label="Search" options={SEARCHES} {...bound(search)} />
          <div class="row lesson-switches">
            {Object.entries(DEVICES).map(([device, label]) => (
              <Checkbox
                key={device}
                label={label}
                disabled={!deep}
                value={devices.includes(device)}
                onChange={toggle(device)}
              />
            ))}
          </div>
        </>
      }
      workbench={{
        table: { name: "four-segments.csv", csv: { name: "search.csv" } },
        settings: { ...THESIS, search: search.value, ...(deep && { devices }) },
      }}
    >
      {steps && (
        <>
          <Lattice {...steps} at={at} quiet={playing} />
          <div class="lesson-controls">
            <div class="row">
              <Button
                kind="primary"
                icon={playing ? "pause" : "play"}
                onClick={() => {
                  if (at === last) go(0);
                  setPlaying(!playing);
                }}
              >
                {playing ? "Pause" : "Play"}
              </Button>
              <Button icon="back" label="One event back" onClick={() => go(at - 1)} />
              <Button
                icon="forward"
                label="One event on"
                onClick={() => go(at === last ? 0 : at + 1)}
              />
            </div>
            <Slider
              label="Event"
              min={0}
              max={last}
              value={at}
              format={() => `${at + 1} of ${last + 1}`}
              onChange={go}
            />
          </div>
          <Bars
            label="Contexts opened"
            full={steps.with_none}
            bars={[
              {
                name: "This search",
                parts: [steps.opened],
                figure: `${steps.opened} opened`,
                strong: true,
              },
              { name: "All devices", parts: [steps.with_all], figure: `${steps.with_all} opened` },
              { name: "No device", parts: [steps.with_none], figure: `${steps.with_none} opened` },
            ]}
          />
        </>
      )}
    </Lesson>
  );
}
