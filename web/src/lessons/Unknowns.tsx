// Lesson: a missing answer divides a row among the branches.

import { useMemo } from "preact/hooks";
import { ClassBar, ClassName, percent, Segmented, Select, sum } from "../kit";
import { bound, type TreeData } from "../state";
import { type Box, TreeView } from "../tree";
import { Lesson } from "./frame/Lesson";
import { keptChoice, keptNumber, keptText } from "./frame/linking";
import { useEngine } from "./frame/useEngine";

interface Flow {
  tree: TreeData;
  /** By node: how much of the row reaches it. */
  weights: number[];
}

interface Trained extends Flow {
  column: string;
  days: { answers: string[]; label: number }[];
}

interface Predicted extends Flow {
  probabilities: number[];
  columns: { name: string; answers: string[] }[];
}

const UNKNOWN = "unknown";
const scene = keptChoice("scene", ["predicting", "training"]);
const day = keptNumber("day", 11, 0, 13);
const sharing = keptChoice("sharing", ["by-class", "class-blind"]);
const ANSWERS = new Map(
  Object.entries({ outlook: UNKNOWN, humidity: "high", windy: "true" }).map(([name, initial]) => [
    name,
    keptText(name, initial, /^\w+$/),
  ]),
);

const SCENES = [
  { value: "predicting", label: "Predicting" },
  { value: "training", label: "Training" },
] as const;

const SHARINGS = [
  { value: "by-class", label: "days of its class" },
  { value: "class-blind", label: "all days" },
] as const;

const showDay = (outlook: string) => () => {
  scene.value = "predicting";
  const given: Record<string, string> = { outlook, humidity: "high", windy: "true" };
  for (const [name, answer] of ANSWERS) answer.value = given[name] ?? UNKNOWN;
};

export function Unknowns() {
  const predicting = scene.value === "predicting";
  const answers = Object.fromEntries([...ANSWERS].map(([name, { value }]) => [name, value]));
  const predicted = useEngine<Predicted>({
    name: "unknowns.prediction",
    args: { answers },
    example: "weather",
  });
  const trained = useEngine<Trained>({
    name: "unknowns.training",
    args: { day: day.value, sharing: sharing.value },
    example: "weather",
  });
  const { tree, probabilities, weights } = predicted.value ?? {};
  const counts = tree?.nodes[0]?.counts ?? [];
  return (
    <Lesson
      steps={[
        {
          text: "With every answer known, a day takes one path to one leaf. But what if nobody noted the outlook? The very first question has no answer.",
          show: showDay("sunny"),
        },
        {
          text: (
            <>
              The row then takes <strong>every branch</strong>, divided as the training rows were.
              Each part goes on to a leaf of its own, and the leaves vote with the weight that
              reached them.
            </>
          ),
          show: showDay(UNKNOWN),
        },
        {
          text: "Training does the same, which is why a leaf can hold a fraction of a row. Dividing a row like the others of its class lets its label leak into the counts; dividing it like all rows, as C4.5 does, avoids that.",
          show: () => {
            scene.value = "training";
          },
        },
      ]}
      task={{
        text: "Set every answer to “?”. What is left to predict from?",
        show: showDay(UNKNOWN),
      }}
      outcome={
        predicting &&
        weights?.every((weight) => weight > 0) &&
        `Every leaf gets a part, and the tree gives “${tree?.classes[1]}” ${percent(probabilities?.[1] ?? 0)}: simply the ${counts[1]} days in ${sum(counts)} that it started from.`
      }
      answer={predicting ? predicted : trained}
      controls={<Segmented label="Stage" options={SCENES} {...bound(scene)} />}
      workbench={{ table: "weather", settings: { method: "gain" }, view: "predict" }}
    >
      {predicting
        ? predicted.value && <Prediction {...predicted.value} />
        : trained.value && <Training {...trained.value} />}
    </Lesson>
  );
}

function Prediction({ columns, probabilities, ...flow }: Predicted) {
  return (
    <>
      <div class="lesson-controls">
        {columns.map(({ name, answers }) => {
          const answer = ANSWERS.get(name);
          const options = [UNKNOWN, ...answers].map((value) => ({
            value,
            label: value === UNKNOWN ? "?" : value,
          }));
          return answer && <Select key={name} label={name} options={options} {...bound(answer)} />;
        })}
      </div>
      <Fractions {...flow} />
      <div class="stack tight">
        <div class="row spread">
          {probabilities.map((probability, index) => (
            <strong key={index}>
              <ClassName
                index={index}
                name={`${flow.tree.classes[index]}: ${percent(probability)}`}
              />
            </strong>
          ))}
        </div>
        <ClassBar counts={probabilities} />
      </div>
    </>
  );
}

function Training({ column, days, ...flow }: Trained) {
  const options = days.map(({ answers, label }, index) => ({
    value: String(index),
    label: `Day ${index + 1}: ${answers[0]}, ${flow.tree.classes[label]}`,
  }));
  return (
    <>
      <div class="lesson-columns" style={{ "--least": "13rem" }}>
        <Select
          label={`Rub out the ${column} of`}
          options={options}
          value={String(day.value)}
          onChange={(index) => bound(day).onChange(Number(index))}
        />
        <Select label="Divide it like" options={SHARINGS} {...bound(sharing)} />
      </div>
      <Fractions {...flow} />
    </>
  );
}

/** The row is a drop whose area is its weight. */
function Fractions({ tree, weights }: Flow) {
  const marks = useMemo(
    () => weights.map((weight) => ({ note: `gets ${Math.round(100 * weight)}%` })),
    [weights],
  );
  const corner = (box: Box) => ({ x: box.x + box.width / 2 - 2, y: box.y + 2 });
  return (
    <TreeView tree={tree} lit={weights} marks={marks} fit>
      {(boxes) => (
        <g key={weights.join()}>
          {boxes.map((box) => {
            const to = corner(box);
            const from = corner(boxes.find(({ id }) => id === box.node.parent) ?? box);
            const style = {
              "--level": box.depth,
              "--from": `${from.x - to.x}px ${from.y - to.y}px`,
            };
            return (
              <circle
                key={box.id}
                class="solid lesson-drop"
                style={style}
                cx={to.x}
                cy={to.y}
                r={12 * Math.sqrt(weights[box.id] ?? 0)}
              />
            );
          })}
        </g>
      )}
    </TreeView>
  );
}
