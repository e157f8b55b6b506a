// Lesson: saving tests by guessing, and paying for it by backtracking.

import { useState } from "preact/hooks";
import { Button, type Point, Segmented, Slider } from "../kit";
import { bound } from "../state";
import { Lesson } from "./frame/Lesson";
import { keptChoice, keptNumber, keptSeed, set } from "./frame/linking";
import { useEngine } from "./frame/useEngine";
import { Bars } from "./pictures/Bars";
import { Chart } from "./pictures/Chart";
import { type Move, type Planned, Walk } from "./pictures/Walk";

const PLANNERS = { threshold: "Best threshold", "bottom-up": "Bottom-up", optimal: "Optimal" };

interface Plans extends Planned {
  tests: number;
  /** The gain at the reader's threshold. */
  yours: number;
  curve: Point[];
  gains: Record<keyof typeof PLANNERS, number>;
}

const NEVER = 100;
const seed = keptSeed(28);
const planner = keptChoice("plan", ["yours", "bottom-up", "optimal"]);
const threshold = keptNumber("threshold", 55, 50, NEVER);

const PLANS = [
  { value: "yours", label: "Your threshold" },
  { value: "bottom-up", label: PLANNERS["bottom-up"] },
  { value: "optimal", label: PLANNERS.optimal },
] as const;

function guessFrom(perCent: number) {
  planner.value = "yours";
  threshold.value = Math.min(Math.max(Math.round(perCent), 50), NEVER);
}

const tests = (gain: number) => (Math.abs(gain) < 5e-4 ? 0 : gain).toFixed(3);

export function Guessing() {
  const args = { seed: seed.value, planner: planner.value, threshold: threshold.value / 100 };
  const answer = useEngine<Plans>({ name: "guessing.plans", args });
  const plans = answer.value;

  // A case belongs to the plan that it was sent through.
  const [sent, setSent] = useState({ number: 0, plan: "" });
  const plan = () => [seed.value, planner.value, threshold.value].join();
  const underWay = sent.plan === plan();
  const moves = useEngine<Move[]>(
    underWay ? { name: "guessing.case", args: { number: sent.number, ...args } } : null,
  );
  const send = (unlucky: boolean) =>
    setSent({ number: sent.number + 2 - (sent.number % 2) + Number(unlucky), plan: plan() });

  return (
    <Lesson
      steps={[
        {
          text: "Tests can be slow or dear. Where one branch is very likely, why not skip the test and guess? That works if a wrong conclusion is noticed for free, like a key that does not turn.",
          show: () => guessFrom(80),
        },
        {
          text: (
            <>
              After a wrong guess you <strong>backtrack</strong>: return to a guessed node, and test
              all the way down. Guess too little and you save little. Guess too much and the
              backtracking eats the savings.
            </>
          ),
          show: () => {
            guessFrom(55);
            send(true);
          },
        },
        {
          text: "One threshold treats all nodes alike, yet a wrong guess near a leaf is cheap, and one near the root is not. Deciding node by node from the bottom up does better, and comes very close to the optimal plan.",
          show: set(planner, "optimal"),
        },
      ]}
      task={{ text: "Find the threshold that saves the most tests.", show: () => guessFrom(NEVER) }}
      outcome={
        plans &&
        plans.yours > plans.gains.threshold - 1e-9 &&
        `No threshold saves more than these ${tests(plans.yours)} of ${plans.tests.toFixed(0)} tests for each case. The optimal plan saves ${tests(plans.gains.optimal)}.`
      }
      answer={answer}
      controls={
        <>
          <Segmented label="Plan" options={PLANS} {...bound(planner)} />
          <div class="row">
            <Button onClick={() => send(false)}>Send a case</Button>
            <Button onClick={() => send(true)}>Send an unlucky one</Button>
            <Button kind="quiet" onClick={set(seed, seed.value + 1)}>
              New tree
            </Button>
          </div>
        </>
      }
      workbench={{ table: "house-votes-84", settings: { method: "gain" }, view: "plan" }}
    >
      {plans && (
        <>
          <Walk {...plans} moves={underWay && !moves.busy ? moves.value : null} />
          <div class="lesson-columns">
            <div class="lesson-draggable">
              <Chart
                label="Tests saved, by threshold"
                ems={10.5}
                x={{
                  label: "threshold",
                  domain: [0.5, 1],
                  format: (share) => `${Math.round(100 * share)}%`,
                }}
                y={{ label: "tests saved" }}
                series={[{ name: "Gain", points: plans.curve, shape: "steps" }]}
                marker={args.threshold}
                onPick={(share) => guessFrom(100 * share)}
              >
                {(x, y) => (
                  <circle class="solid" cx={x(args.threshold)} cy={y(plans.yours)} r="0.45em" />
                )}
              </Chart>
            </div>
            <div class="stack">
              <Slider
                label="Threshold"
                min={50}
                max={NEVER}
                value={threshold.value}
                format={(perCent) => (perCent === NEVER ? "never guess" : `guess from ${perCent}%`)}
                onChange={guessFrom}
              />
              <Bars
                label="Tests saved"
                full={plans.gains.optimal}
                bars={Object.entries({ yours: "Your threshold", ...PLANNERS }).map(
                  ([key, name]) => {
                    const gain = { yours: plans.yours, ...plans.gains }[key] ?? 0;
                    return {
                      name,
                      parts: [gain],
                      figure: tests(gain),
                      strong: key === planner.value,
                    };
                  },
                )}
              />
            </div>
          </div>
        </>
      )}
    </Lesson>
  );
}
