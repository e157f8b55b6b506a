// Lesson: overfitting, and what pruning does about it.

import { Button, Legend, percent, plural, Slider, Stats } from "../kit";
import type { TreeData } from "../state";
import { Lesson } from "./frame/Lesson";
import { keptNumber, keptSeed, set } from "./frame/linking";
import { useEngine } from "./frame/useEngine";
import { Chart } from "./pictures/Chart";
import { type Fall, Falling } from "./pictures/Falling";

interface Stage extends Fall {
  value: number;
  leaves: number;
  seen_error: number;
  unseen_error: number;
}

interface Stages {
  tree: TreeData;
  labels: number[];
  /** From the whole tree down to a single leaf. */
  stages: [Stage, ...Stage[]];
}

const LAST = 99;
const position = keptNumber("stage", 0, 0, LAST);
const seed = keptSeed(0);

export function Pruning() {
  const answer = useEngine<Stages>({
    name: "pruning.stages",
    args: { seed: seed.value },
    example: "credit-a",
  });
  const stages = answer.value?.stages ?? [];
  const at = Math.min(position.value, stages.length - 1);
  const [whole, stage] = [stages[0], stages[at]];
  const least = Math.min(...stages.map((one) => one.unseen_error));
  return (
    <Lesson
      steps={[
        {
          text: "This tree was grown on credit applications until nothing was left to split. On the rows it has seen, it is almost never wrong. Now drop in rows that it has never seen.",
          show: set(position, 0),
        },
        {
          text: (
            <>
              Its smallest branches each remember a row or two, and new rows do not repeat those
              accidents. That is <strong>overfitting</strong>. Pruning turns a question back into a
              leaf when it has too few errors to mend.
            </>
          ),
          show: set(position, Math.floor(stages.length / 2)),
        },
        {
          text: "On the rows that the tree has seen, pruning only adds errors, so those rows cannot tell you when to stop. Prune too far, and the real pattern goes too.",
          show: set(position, LAST),
        },
      ]}
      task={{ text: "Slide until the fewest unseen rows are wrong.", show: set(position, 0) }}
      outcome={
        whole &&
        stage?.unseen_error === least &&
        `With ${plural(stage.leaves, "leaf", "leaves")}, ${percent(least)} of the unseen rows are wrong, against ${percent(whole.unseen_error)} with all ${whole.leaves}. But you used those rows to choose, so that score now flatters. Deal again, and see if your choice holds.`
      }
      answer={answer}
      workbench={{ table: "credit-a", settings: { method: "gain", penalty: stage?.value ?? 1 } }}
    >
      {answer.value && stage && (
        <>
          <div class="lesson-controls">
            <Slider
              label="Pruning"
              min={0}
              max={stages.length - 1}
              value={at}
              format={() => `prune value ${stage.value}`}
              onChange={(next) => set(position, next)()}
            />
            <Button onClick={set(seed, seed.value + 1)}>Deal again</Button>
          </div>
          <div class="row spread">
            <Stats
              items={[
                ["Leaves", stage.leaves],
                ["Seen, wrong", percent(stage.seen_error)],
                ["Unseen, wrong", percent(stage.unseen_error)],
              ]}
            />
            <Legend classes={answer.value.tree.classes} />
          </div>
          <Falling tree={answer.value.tree} labels={answer.value.labels} fall={stage} />
          <Errors stages={stages} stage={stage} />
        </>
      )}
    </Lesson>
  );
}

function Errors({ stages, stage }: { stages: Stage[]; stage: Stage }) {
  const most = stages[0]?.leaves ?? 1;
  return (
    <Chart
      label="Errors on seen and unseen rows, by the number of leaves"
      ems={11}
      x={{
        label: "leaves",
        log: true,
        domain: [most, 1],
        ticks: [100, 30, 10, 3, 1].filter((tick) => tick <= most),
      }}
      y={{
        label: "rows wrong",
        domain: [0, 0.5],
        ticks: [0, 0.2, 0.4],
        format: (share) => `${100 * share}%`,
      }}
      series={[
        { name: "Unseen rows", points: stages.map((one) => [one.leaves, one.unseen_error]) },
        { name: "Seen rows", points: stages.map((one) => [one.leaves, one.seen_error]) },
      ]}
      marker={stage.leaves}
    >
      {(x, y) => (
        <>
          <circle class="hollow" cx={x(stage.leaves)} cy={y(stage.seen_error)} r="0.3em" />
          <circle class="solid" cx={x(stage.leaves)} cy={y(stage.unseen_error)} r="0.4em" />
        </>
      )}
    </Chart>
  );
}
