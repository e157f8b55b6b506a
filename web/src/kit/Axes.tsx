// The grid, ticks and titles that every chart shares.

import type { ScaleContinuousNumeric } from "d3-scale";
import { short } from "./format";

export type Scale = ScaleContinuousNumeric<number, number>;

export interface Axis {
  label: string;
  domain?: readonly [number, number];
  format?: (value: number) => string;
  ticks?: readonly number[];
  log?: boolean;
}

export function ticksOf(scale: Scale, axis: Axis, about: number): readonly number[] {
  if (axis.ticks) return axis.ticks;
  const wanted = Math.max(2, Math.floor(about));
  const labelled = scale.tickFormat(wanted); // a log scale leaves crowded ticks blank
  return scale.ticks(wanted).filter((tick) => labelled(tick) !== "");
}

/** The width of an average letter, in ems. */
const LETTER = 0.55;
const TITLE_SIZE = 0.85;

interface AxesProps {
  x: Scale;
  y: Scale;
  xAxis: Axis;
  yAxis: Axis;
  em: number;
  grid?: boolean;
}

/** Needs 2 em above the plot, 3 em below it, and room for the ticks on its left. */
export function Axes({ x, y, xAxis, yAxis, em, grid = true }: AxesProps) {
  const [left = 0, right = 0] = x.range();
  const [bottom = 0, top = 0] = y.range();
  // A long title shrinks to the picture's width, rather than lose its end.
  const sizeOf = ({ label }: Axis) => {
    const fontSize = right / (LETTER * label.length);
    return fontSize < TITLE_SIZE * em ? { fontSize } : undefined;
  };
  return (
    <g>
      {ticksOf(y, yAxis, (bottom - top) / (3 * em)).map((tick) => (
        <g key={tick} transform={`translate(0 ${y(tick)})`}>
          <line class="grid" x1={grid ? left : left - em / 3} x2={grid ? right : left} />
          <text x={left - em / 2} dy="0.35em" text-anchor="end">
            {(yAxis.format ?? short)(tick)}
          </text>
        </g>
      ))}
      {ticksOf(x, xAxis, (right - left) / (6.5 * em)).map((tick) => (
        <g key={tick} transform={`translate(${x(tick)} ${bottom})`}>
          <line class="grid" y2={em / 3} />
          <text y={1.3 * em} text-anchor="middle">
            {(xAxis.format ?? short)(tick)}
          </text>
        </g>
      ))}
      <line class="grid" x1={left} x2={right} y1={bottom} y2={bottom} />
      <text class="axis-title" style={sizeOf(yAxis)} y={top - 1.1 * em}>
        {yAxis.label}
      </text>
      <text
        class="axis-title"
        style={sizeOf(xAxis)}
        x={right}
        y={bottom + 2.6 * em}
        text-anchor="end"
      >
        {xAxis.label}
      </text>
    </g>
  );
}
