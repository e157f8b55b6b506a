// Lines on two axes. Series differ by dash and shade, since hue is kept for the classes.

import { scaleLinear, scaleLog } from "d3-scale";
import { curveLinear, curveStepAfter, line } from "d3-shape";
import type { ComponentChildren } from "preact";
import { Axes, type Axis, type Scale, ticksOf } from "./Axes";
import { short } from "./format";
import { useSize } from "./useSize";

export type Point = readonly [x: number, y: number];

export interface Series {
  name: string;
  points: readonly Point[];
  shape?: "line" | "steps" | "dots";
  colour?: string;
}

interface LineChartProps {
  label: string;
  series: readonly Series[];
  x: Axis;
  y: Axis;
  height?: number;
  /** An upright line at this x. */
  marker?: number | undefined;
  /** Called with x while the pointer is down. Offer a Slider too, for the keyboard. */
  onPick?: (x: number) => void;
  /** Draws more, in the chart's own scales. */
  children?: (x: Scale, y: Scale) => ComponentChildren;
}

const DASHES = [undefined, "5 4", "0.1 4.5", "9 4 1 4"];

export function LineChart({
  label,
  series,
  height = 200,
  marker,
  onPick,
  ...props
}: LineChartProps) {
  const { ref, width, em } = useSize();
  const points = series.flatMap((one) => one.points);
  const y = scaleOf(props.y, points, 1).range([height - 3 * em, 2 * em]);
  if (!props.y.domain) y.nice(3);
  const longest = Math.max(
    ...ticksOf(y, props.y, 5).map((t) => (props.y.format ?? short)(t).length),
  );
  const x = scaleOf(props.x, points, 0).range([(0.8 + longest * 0.56) * em, width - em]);

  function pick(event: PointerEvent & { currentTarget: SVGSVGElement }) {
    if (!onPick || event.buttons !== 1) return;
    const offset = event.clientX - event.currentTarget.getBoundingClientRect().left;
    onPick(x.copy().clamp(true).invert(offset));
  }

  return (
    <div ref={ref} class="chart">
      <svg
        width="100%"
        height={height}
        role="img"
        aria-label={label}
        onPointerDown={pick}
        onPointerMove={pick}
      >
        {width > 0 && (
          <>
            <Axes x={x} y={y} xAxis={props.x} yAxis={props.y} em={em} />
            {marker !== undefined && (
              <line class="marker" x1={x(marker)} x2={x(marker)} y1={2 * em} y2={height - 3 * em} />
            )}
            {series.map((one, index) => (
              <Trace
                key={one.name}
                {...one}
                index={index}
                points={one.points.map(([a, b]) => [x(a), y(b)])}
              />
            ))}
            {props.children?.(x, y)}
          </>
        )}
      </svg>
      {series.length > 1 && (
        <ul class="legend">
          {series.map((one, index) => (
            <li key={one.name}>
              <svg width="20" height="8" aria-hidden="true">
                <Trace
                  {...one}
                  index={index}
                  points={one.shape === "dots" ? SAMPLE_DOT : SAMPLE_LINE}
                />
              </svg>
              {one.name}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

const SAMPLE_DOT: Point[] = [[10, 4]];
const SAMPLE_LINE: Point[] = [
  [1, 4],
  [19, 4],
];

function Trace({ points, shape = "line", colour, index }: Series & { index: number }) {
  const path = line<Point>()
    .defined((point) => point.every(Number.isFinite))
    .curve(shape === "steps" ? curveStepAfter : curveLinear);
  const dots = shape === "dots";
  return (
    <path
      d={dots ? points.map((point) => path([point]) ?? "").join("") : (path(points) ?? "")}
      fill="none"
      style={{ stroke: colour ?? (index === 0 ? "var(--ink)" : "var(--ink-faint)") }}
      stroke-width={dots ? 7 : 1.75}
      stroke-dasharray={dots || colour ? undefined : DASHES[index % DASHES.length]}
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  );
}

function scaleOf(axis: Axis, points: readonly Point[], side: 0 | 1): Scale {
  const values = points.map((point) => point[side]).filter(Number.isFinite);
  const low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 1);
  const high = values.reduce((a, b) => Math.max(a, b), low);
  return (axis.log ? scaleLog() : scaleLinear()).domain(
    axis.domain ?? [low, high > low ? high : low + 1],
  );
}
