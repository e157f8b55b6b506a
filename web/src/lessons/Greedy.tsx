// Lesson: where choosing one question at a time goes wrong.

import { Button, plural, Segmented, Slider, Stats, tenths } from "../kit";
import { bound, type TreeData } from "../state";
import { spotsOf } from "../tree/geometry";
import { Sketch } from "../tree/Sketch";
import { Lesson } from "./frame/Lesson";
import { keptChoice, keptNumber, keptSeed, set } from "./frame/linking";
import { useEngine } from "./frame/useEngine";
import { generated } from "./frame/workbench";
import { Bars } from "./pictures/Bars";
import { Canvas } from "./pictures/Canvas";

interface Run {
  tree: TreeData;
  bits: number;
  leaves: number;
  error: number;
}

const PROBLEMS = {
  parity: {
    label: "Parity",
    rule: "The class says whether an odd number of the “bit” columns is set.",
  },
  multiplexer: {
    label: "Multiplexer",
    rule: "The address bits point at one data bit, and that bit is the class.",
  },
  "monk-1": {
    label: "MONK-1",
    rule: "A robot is in the class if its head matches its body, or its jacket is red.",
  },
};

type Problem = keyof typeof PROBLEMS;

interface Race {
  problem: Problem;
  lookahead: number;
  rows: number;
  depth: number;
  runs: [greedy: Run, lookahead: Run, optimal: Run];
  gains: { name: string; gain: number }[];
}

const NAMES = ["parity", "multiplexer", "monk-1"] as const;
const problem = keptChoice("problem", NAMES);
const lookahead = keptNumber("lookahead", 1, 0, 3);
const seed = keptSeed(1);

export function Greedy() {
  const answer = useEngine<Race>({
    name: "greedy.race",
    args: { problem: problem.value, seed: seed.value, lookahead: lookahead.value },
  });
  const race = answer.value;
  return (
    <Lesson
      steps={[
        {
          text: (
            <>
              A <strong>greedy</strong> learner takes the question that helps most right now. In
              parity, no column helps at all until the others are known. Every gain is luck, and the
              learner follows the luck.
            </>
          ),
          show: set(problem, "parity"),
        },
        {
          text: "The multiplexer is worse than unhelpful: it misleads. Each data bit agrees with the class a little, so it looks good. The address, which should come first, looks useless.",
          show: set(problem, "multiplexer"),
        },
        {
          text: "Looking ahead judges a question by the best few levels below it. That finds columns that only work together, like a robot’s head and body, but only as far as it looks. An exact search tries everything.",
          show: set(problem, "monk-1"),
        },
      ]}
      task={{
        text: "On parity, how many levels of lookahead does it take to find the shortest tree?",
        show: set(problem, "parity"),
      }}
      outcome={
        race?.problem === "parity" &&
        race.runs[1].bits <= race.runs[2].bits &&
        `Looking ${plural(race.lookahead, "level")} further finds it: ${tenths(race.runs[1].bits)} bits, where the greedy tree takes ${tenths(race.runs[0].bits)}.`
      }
      answer={answer}
      controls={
        <>
          <Segmented
            label="Problem"
            options={NAMES.map((value) => ({ value, label: PROBLEMS[value].label }))}
            {...bound(problem)}
          />
          <Slider
            label="Lookahead"
            min={0}
            max={3}
            format={(levels) => plural(levels, "level")}
            {...bound(lookahead)}
          />
          <Button onClick={set(seed, seed.value + 1)}>New sample</Button>
        </>
      }
      workbench={{
        table: generated(problem.value, seed.value),
        settings: { code: "half", alpha: 0.5 },
      }}
    >
      {race && (
        <>
          <div class="lesson-columns" style={{ "--least": "12rem" }}>
            <Entry name="Greedy" by="Quinlan and Rivest" {...race.runs[0]} />
            <Entry name="Lookahead" by="Wallace and Patrick" {...race.runs[1]} />
            <Entry name="Shortest" by={`proven, to depth ${race.depth}`} {...race.runs[2]} />
          </div>
          <div class="lesson-columns">
            <div class="stack tight">
              <h2 class="muted">The gain of each column alone, in bits</h2>
              <Bars
                label="Gain of each column"
                bars={race.gains.map(({ name, gain }) => ({
                  name,
                  parts: [gain],
                  figure: gain.toFixed(3),
                }))}
                full={Math.max(0.1, ...race.gains.map(({ gain }) => gain))}
              />
            </div>
            <p class="muted">
              {PROBLEMS[race.problem].rule} All three learn from the same {race.rows} rows under the
              same code. Errors are counted over every possible case.
            </p>
          </div>
        </>
      )}
    </Lesson>
  );
}

function Entry({ name, by, tree, bits, leaves, error }: Run & { name: string; by: string }) {
  const first = tree.nodes[0]?.question || "nothing";
  return (
    <section class="stack tight" aria-label={name}>
      <h2>
        {name} <span class="muted">{by}</span>
      </h2>
      <Canvas label={`A tree that first asks ${first}`} ems={12.5}>
        {({ width, height, em }) => (
          <>
            <Sketch tree={tree} spots={spotsOf(tree.nodes, width, 2.8 * em, height - em)} em={em} />
            <text x={width / 2} y={1.5 * em} text-anchor="middle">
              first asks {first}
            </text>
          </>
        )}
      </Canvas>
      <Stats
        items={[
          ["Leaves", leaves],
          ["Bits", tenths(bits)],
          ["Wrong", `${tenths(Math.abs(error))}%`],
        ]}
      />
    </section>
  );
}
