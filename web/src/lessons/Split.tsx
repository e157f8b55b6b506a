// Lesson: information gain, first among columns and then among cuts.

import { Segmented } from "../kit";
import { bound } from "../state";
import { Lesson } from "./frame/Lesson";
import { keptChoice } from "./frame/linking";
import { useEngine } from "./frame/useEngine";
import { column, Days, type Weather } from "./pictures/Days";
import { cuts, cutsOf, FIRST_CUT, type Penguins, Regions } from "./pictures/Regions";

const scene = keptChoice("scene", ["weather", "penguins"]);

const SCENES = [
  { value: "weather", label: "Weather" },
  { value: "penguins", label: "Penguins" },
] as const;

const showDays = (name: string) => () => {
  scene.value = "weather";
  column.value = name;
};

function showPenguins() {
  scene.value = "penguins";
  cuts.value = FIRST_CUT;
}

export function Split() {
  const inWeather = scene.value === "weather";
  const days = useEngine<Weather>({ name: "split.days", example: "weather" });
  const penguins = useEngine<Penguins>(
    inWeather
      ? null
      : { name: "split.penguins", args: { cuts: cutsOf(cuts.value) }, example: "penguins" },
  );
  const { trial, scatter } = penguins.value ?? {};
  return (
    <Lesson
      steps={[
        {
          text: "A tree asks one question at a time. A good question sorts mixed rows into groups that are less mixed. Which of these days were fit for play? Sort them by temperature, and every group is still a muddle.",
          show: showDays("temperature"),
        },
        {
          text: (
            <>
              <strong>Information gain</strong> measures the tidying: how many bits of doubt about a
              row’s class the answer removes. The outlook removes the most, so it is asked first.
            </>
          ),
          show: showDays("outlook"),
        },
        {
          text: "A number can be cut anywhere, so each cut has its own gain. The learner takes the peak, then does the same inside each part. Every cut adds a node to the tree and a border to the map.",
          show: showPenguins,
        },
      ]}
      task={{ text: "Switch to the penguins, and drag the cut to the very top of its gain curve." }}
      outcome={
        !inWeather &&
        trial?.is_best &&
        `No cut here does better than ${(trial.axis ? scatter?.y : scatter?.x)?.name} < ${trial.cut} mm, which gains ${trial.best_gain.toFixed(3)} bits. It is the one that the learner takes.`
      }
      answer={inWeather ? days : penguins}
      controls={<Segmented label="Table" options={SCENES} {...bound(scene)} />}
      workbench={{ table: scene.value, settings: { method: "gain" } }}
    >
      {inWeather
        ? days.value && <Days {...days.value} />
        : penguins.value && <Regions {...penguins.value} />}
    </Lesson>
  );
}
