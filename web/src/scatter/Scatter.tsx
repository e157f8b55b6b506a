// Rows on two columns, over a tree's regions. It is driven by its props alone.

import { scaleLinear, scaleUtc } from "d3-scale";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Axes, type Axis, type Point, type Scale, useSize } from "../kit";
import type { Kind } from "../state/types";
import { paintPoints, paintRegions } from "./paint";
import "./scatter.css";

interface Side {
  name: string;
  kind: Kind;
  categories: string[];
  clock: boolean;
  /** The axis's two ends, and between them the tree's cuts. */
  edges: number[];
}

/** From `scatter_data` in bridge/scatter.py. Regions are by [strip across][strip up]. */
export interface ScatterData {
  x: Side;
  y: Side;
  points: { rows: number[]; x: number[]; y: number[]; labels: number[] };
  regions: { labels: number[][]; agreement: number[][]; groups: number[][] };
  /** Rows with a value in both columns, of which `points` may be a sample, and the others. */
  placed: number;
  unplaced: number;
}

interface ScatterProps {
  data: ScatterData;
  /** Without it, the plot fills a flex parent. */
  height?: number;
  selectedRows?: Int32Array | null;
  /** A box was dragged, as left, bottom, right and top; null for a click. */
  onBox?: (box: [number, number, number, number] | null) => void;
  /** Draws more in SVG, in the plot's own scales. */
  children?: (x: Scale, y: Scale) => ComponentChildren;
}

const LONGEST_TICK = 9;

export function Scatter({ data, selectedRows = null, onBox, ...props }: ScatterProps) {
  const { ref, width, height, em } = useSize();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [drag, setDrag] = useState<{ from: Point; to: Point } | null>(null);
  const left = (data.y.kind === "date" ? 6 : data.y.kind === "categorical" ? 0.5 : 3.5) * em;
  const scaleOf = ({ edges }: Side) => scaleLinear().domain([edges[0] ?? 0, edges.at(-1) ?? 1]);
  const x = scaleOf(data.x).range([left, width - em / 2]);
  const y = scaleOf(data.y).range([height - 3 * em, 2 * em]);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    Object.assign(context.canvas, {
      width: width * devicePixelRatio,
      height: height * devicePixelRatio,
    });
    context.scale(devicePixelRatio, devicePixelRatio);
    const room = Math.sqrt((width * height) / Math.max(data.points.rows.length, 1));
    paintRegions(context, data, x, y);
    paintPoints(context, data, x, y, Math.max(1.5, Math.min(room / 9, em / 3.2)), selectedRows);
  }, [data, width, height, em, selectedRows]);

  function follow(event: PointerEvent & { currentTarget: SVGSVGElement }) {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const to: Point = [event.clientX - left, event.clientY - top];
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    if (event.type === "pointerdown" || drag) setDrag({ from: drag?.from ?? to, to });
  }

  const box = drag && {
    x: Math.min(drag.from[0], drag.to[0]),
    y: Math.min(drag.from[1], drag.to[1]),
    width: Math.abs(drag.from[0] - drag.to[0]),
    height: Math.abs(drag.from[1] - drag.to[1]),
  };

  function release() {
    setDrag(null);
    if (!box || box.width + box.height < 6) return onBox?.(null);
    onBox?.([
      x.invert(box.x),
      y.invert(box.y + box.height),
      x.invert(box.x + box.width),
      y.invert(box.y),
    ]);
  }

  const brushing = onBox && {
    class: "brushable",
    onPointerDown: follow,
    onPointerMove: follow,
    onPointerUp: release,
    onPointerCancel: () => setDrag(null),
  };

  return (
    <div
      ref={ref}
      class="chart scatter"
      style={props.height ? { flex: "none", height: `${props.height}px`, minHeight: 0 } : undefined}
    >
      <canvas ref={canvas} />
      <svg
        role="img"
        aria-label={`Scatter plot of ${data.y.name} against ${data.x.name}, with the tree's regions`}
        {...brushing}
      >
        {width > 0 && (
          <>
            <Axes
              x={x}
              y={y}
              xAxis={axisOf(data.x, width / (LONGEST_TICK * em))}
              yAxis={axisOf(data.y, height / (5 * em))}
              em={em}
              grid={false}
            />
            <Categories
              side={data.x}
              place={(at) => [x(at), height - 1.7 * em]}
              room={x(1) - x(0)}
              em={em}
              across
            />
            <Categories
              side={data.y}
              place={(at) => [left + em / 2, y(at + 0.5) + 1.1 * em]}
              room={y(0) - y(1)}
              em={em}
            />
            {props.children?.(x, y)}
            {box && <rect class="brush" {...box} />}
          </>
        )}
      </svg>
    </div>
  );
}

function axisOf({ name: label, kind, clock, edges }: Side, about: number): Axis {
  if (kind === "categorical") return { label, ticks: [] };
  if (kind === "numeric" && !clock) return { label };
  const [low = 0, high = 1] = [edges[0], edges.at(-1)];
  const moments = scaleUtc([low * 1000, high * 1000], [0, 1]).ticks(Math.max(2, about));
  const [from, to] = high - low < 3 * 86_400 ? [11, 16] : [0, 10];
  return {
    label,
    ticks: moments.map((moment) => moment.getTime() / 1000),
    format: (seconds) => new Date(seconds * 1000).toISOString().slice(from, to),
  };
}

interface CategoriesProps {
  side: Side;
  place: (category: number) => Point;
  room: number;
  em: number;
  across?: boolean;
}

/** Names that do not fit below their strips stand upright inside them. */
function Categories({ side: { categories }, place, room, em, across }: CategoriesProps) {
  const upright = across && categories.some((name) => name.length * 0.5 * em > room);
  return (
    <g class="categories" text-anchor={across && !upright ? "middle" : "start"}>
      {categories.map((name, index) => {
        const [left, top] = place(index);
        const turn = upright ? ` translate(${em / 3} ${-1.7 * em}) rotate(-90)` : "";
        return (
          <text key={name} transform={`translate(${left} ${top})${turn}`}>
            {name}
          </text>
        );
      })}
    </g>
  );
}
