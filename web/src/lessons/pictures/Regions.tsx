// The penguins, the regions of a tree that the reader grows, and the gain curve of its newest cut.

import {
  Button,
  Legend,
  type Point,
  plural,
  type Scale,
  Segmented,
  Slider,
  useSize,
} from "../../kit";
import { Scatter, type ScatterData } from "../../scatter/Scatter";
import type { TreeData } from "../../state";
import { TreeView } from "../../tree";
import { keptText } from "../frame/linking";
import { Chart } from "./Chart";

/** The newest cut, and the region that it divides. Pairs are by axis. */
interface Trial {
  axis: 0 | 1;
  cut: number;
  position: number;
  curve: Point[];
  low: Point;
  high: Point;
  middles: Point;
  best_gain: number;
  is_best: boolean;
}

export interface Penguins {
  tree: TreeData;
  scatter: ScatterData;
  errors: number;
  more: boolean;
  trial: Trial;
}

const MOST_CUTS = 5;

/** The tree's cuts in the order made, each as "axis_value". */
export const FIRST_CUT = "0_187.5";
export const cuts = keptText(
  "cuts",
  FIRST_CUT,
  /^[01]_\d{1,3}(\.\d+)?(-[01]_\d{1,3}(\.\d+)?){0,4}$/,
);
export const cutsOf = (text: string) => text.split("-").map((cut) => cut.split("_").map(Number));

export function Regions({ tree, scatter, errors, more, trial }: Penguins) {
  const { ref, em } = useSize();
  const made = cuts.value.split("-");
  const { name, edges } = trial.axis ? scatter.y : scatter.x;
  const save = (...all: string[]) => {
    cuts.value = all.join("-");
  };
  const move = (value: number, axis = trial.axis) =>
    save(...made.slice(0, -1), `${axis}_${value.toFixed(2)}`);
  const [cut = 0, gain = 0] = trial.curve[trial.position] ?? [];

  return (
    <div ref={ref} class="lesson-columns">
      <div class="stack">
        <Legend classes={tree.classes} />
        <Scatter data={scatter} height={21 * em}>
          {(x, y) => <Blade {...trial} x={x} y={y} onMove={move} />}
        </Scatter>
        <div class="lesson-draggable">
          <Chart
            label="Gain of every cut"
            ems={10.5}
            x={{ label: `cut on ${name}, mm`, domain: [edges[0] ?? 0, edges.at(-1) ?? 1] }}
            y={{
              label: "gain, bits",
              domain: [0, trial.best_gain * 1.1],
              format: (bits) => bits.toFixed(1),
            }}
            series={[{ name: "Gain", points: trial.curve }]}
            marker={cut}
            onPick={move}
          >
            {(x, y) => <circle class="solid" cx={x(cut)} cy={y(gain)} r="0.55em" />}
          </Chart>
        </div>
        <Slider
          label="Cut"
          min={0}
          max={trial.curve.length - 1}
          value={trial.position}
          format={() => `${trial.cut} mm gains ${gain.toFixed(3)} bits`}
          onChange={(position) => move(trial.curve[position]?.[0] ?? cut)}
        />
      </div>
      <div class="stack">
        <div class="row">
          <Segmented
            label="Cut by"
            options={[scatter.x, scatter.y].map((side, axis) => ({
              value: String(axis),
              label: side.name,
            }))}
            value={String(trial.axis)}
            onChange={(axis) =>
              axis === "1" ? move(trial.middles[1], 1) : move(trial.middles[0], 0)
            }
          />
          <Button
            disabled={!more || made.length >= MOST_CUTS}
            onClick={() => save(...made, trial.axis ? "0_195" : "1_38")}
          >
            Add a cut
          </Button>
          <Button disabled={made.length === 1} onClick={() => save(...made.slice(0, -1))}>
            Undo
          </Button>
        </div>
        <div class="lesson-tree">
          <TreeView tree={tree} fill />
        </div>
        <p class="muted">
          {plural(errors, "penguin")} in a region of another species. A new cut divides the region
          with the most.
        </p>
      </div>
    </div>
  );
}

/** The cut's line across its region, which can be dragged. */
function Blade({
  axis,
  cut,
  low,
  high,
  onMove,
  ...scales
}: Trial & { x: Scale; y: Scale; onMove: (to: number) => void }) {
  const [x, y] = [scales.x.copy().clamp(true), scales.y.copy().clamp(true)];
  const d = axis
    ? `M${x(low[0])} ${y(cut)}H${x(high[0])}`
    : `M${x(cut)} ${y(low[1])}V${y(high[1])}`;

  function drag(event: PointerEvent & { currentTarget: SVGPathElement }) {
    const plot = event.currentTarget.ownerSVGElement?.getBoundingClientRect();
    if (!plot || event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    onMove(axis ? y.invert(event.clientY - plot.top) : x.invert(event.clientX - plot.left));
  }

  return (
    <>
      <path class="inked" d={d} />
      <path
        class="lesson-grip"
        d={d}
        cursor={axis ? "ns-resize" : "ew-resize"}
        onPointerDown={drag}
        onPointerMove={drag}
      />
    </>
  );
}
