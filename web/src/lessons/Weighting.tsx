// Lesson: weighing all trees against picking the best one.

import { Button, type Point, Progress, plural, Segmented, tenths } from "../kit";
import { bound } from "../state";
import { Lesson } from "./frame/Lesson";
import { keptChoice, keptSeed, set } from "./frame/linking";
import { useEngine } from "./frame/useEngine";
import { generated, THESIS } from "./frame/workbench";
import { Chart } from "./pictures/Chart";
import { bits, type Coded, ContextTree } from "./pictures/ContextTree";

/** Errors in per cent, for as many of the sizes as are done. */
interface Curves {
  sizes: number[];
  tree: number[];
  mixture: number[];
  floor: number;
}

const scene = keptChoice("scene", ["bits", "xd6"]);
const seed = keptSeed(0);

const SCENES = [
  { value: "bits", label: "A string of bits" },
  { value: "xd6", label: "The XD6 table" },
] as const;

const showBits = (text: string) => () => {
  scene.value = "bits";
  bits.value = text;
};

export function Weighting() {
  const typing = scene.value === "bits";
  const coded = useEngine<Coded>({ name: "weighting.coded", args: { text: bits.value } });
  const curves = useEngine<Curves>(
    typing ? null : { name: "weighting.learning_curves", args: { seed: seed.value } },
  );
  const { lengths = [], best_leaves: leaves = 1 } = coded.value ?? {};
  const [weighted = 0, maximized = 0] = lengths.at(-1) ?? [];
  const typed = lengths.length - 1;
  return (
    <Lesson
      steps={[
        {
          text: (
            <>
              To predict the next bit, a tree asks about the last one, then the one before it.{" "}
              <strong>Maximizing</strong> picks the one tree that describes your bits best. With
              only a few bits, that is a bare leaf.
            </>
          ),
          show: showBits("0110100"),
        },
        {
          text: (
            <>
              <strong>Weighting</strong> never picks. Every tree predicts, with a say that grows as
              it proves right. Its message is never longer than the best tree’s, and it takes no
              more work to compute.
            </>
          ),
          show: showBits("011".repeat(9)),
        },
        {
          text: "The same holds for tables. On XD6, the mixture of all trees uses hints that are too faint to earn a branch of their own. The price: it is no longer a tree that you can read.",
          show: set(scene, "xd6"),
        },
      ]}
      task={{
        text: "Type a rhythm, such as 001 over and over, until the best tree grows branches.",
        show: showBits(""),
      }}
      outcome={
        typing &&
        leaves > 1 &&
        `The best tree now has ${plural(leaves, "leaf", "leaves")}, and sends your ${typed} bits in ${tenths(maximized)}. Weighting needs only ${tenths(weighted)}, and never had to choose.`
      }
      answer={typing ? coded : curves}
      controls={
        <>
          <Segmented label="Data" options={SCENES} {...bound(scene)} />
          {!typing && <Button onClick={set(seed, seed.value + 1)}>New sample</Button>}
        </>
      }
      workbench={{ table: generated("xd6", seed.value), settings: { ...THESIS, average: true } }}
    >
      {typing
        ? coded.value && <ContextTree {...coded.value} />
        : curves.value && <LearningCurves {...curves.value} />}
    </Lesson>
  );
}

function LearningCurves({ sizes, tree, mixture, floor }: Curves) {
  const points = (errors: number[]) =>
    errors.map((error, index): Point => [sizes[index] ?? 0, error]);
  const wins = mixture.filter((error, index) => error < (tree[index] ?? 0)).length;
  return (
    <>
      <Chart
        label="Error of the mixture and of the shortest tree, by the number of training rows"
        ems={24}
        x={{
          label: "training rows",
          log: true,
          domain: [Math.min(...sizes), Math.max(...sizes)],
          ticks: sizes,
        }}
        y={{
          label: "wrong, of all possible cases",
          domain: [0, 45],
          format: (error) => `${error}%`,
        }}
        series={[
          { name: "Mixture of all trees", points: points(mixture) },
          { name: "Shortest tree", points: points(tree) },
          { name: "The noise, which nothing can beat", points: points(sizes.map(() => floor)) },
        ]}
      >
        {(x, y) =>
          [tree, mixture].map((errors) =>
            points(errors).map(([rows, error]) => (
              <g key={rows} transform={`translate(${x(rows)} ${y(error)})`}>
                <circle class={errors === tree ? "hollow" : "solid"} r="0.33em" />
                <text
                  class="haloed"
                  y={errors === tree ? "-0.9em" : "1.6em"}
                  text-anchor={rows === sizes[0] ? "start" : "end"}
                >
                  {tenths(error)}
                </text>
              </g>
            )),
          )
        }
      </Chart>
      {mixture.length < sizes.length && (
        <Progress label="Sizes done" value={mixture.length / sizes.length} />
      )}
      <p class="lesson-caption">
        The mixture makes fewer errors at {wins} of {plural(mixture.length, "size")}.
      </p>
    </>
  );
}
