// A node's rows by class along the column that it asks about, with the cut marked.

import { sum } from "../kit/format";
import { classColour } from "../kit/palette";
import { INK, RULE, SOFT_INK, stretches } from "./ink";
import { HISTOGRAM } from "./layout";

export interface Histogram {
  /** [bin][class] */
  bins: number[][];
  /** Where the branches part, from 0 to 1. */
  cuts: number[];
  low: string;
  high: string;
}

export function Bins({ bins, cuts, low, high, width }: Histogram & { width: number }) {
  const floor = HISTOGRAM - 13;
  const step = width / bins.length;
  const perRow = (floor - 2) / Math.max(...bins.map(sum), 1e-9);
  const outlines = new Map<number, string>();
  bins.forEach((counts, bin) => {
    const tall = sum(counts) * perRow;
    for (const { index, start, size } of stretches(counts)) {
      const bar = `M${bin * step} ${floor - start * tall}v${-size * tall}h${step - 0.75}v${size * tall}z`;
      outlines.set(index, (outlines.get(index) ?? "") + bar);
    }
  });
  return (
    <>
      {[...outlines].map(([index, outline]) => (
        <path key={index} d={outline} fill={classColour(index)} />
      ))}
      <path class="tree-rule" d={`M0 ${floor}h${width}`} stroke={RULE} />
      <path
        class="tree-cut"
        d={cuts.map((cut) => `M${cut * width} 0V${floor + 3}`).join("")}
        stroke={INK}
        stroke-width={1.5}
      />
      <g class="tree-soft" fill={SOFT_INK} font-size={10.5}>
        <text y={HISTOGRAM} text-anchor="start">
          {low}
        </text>
        <text x={width} y={HISTOGRAM} text-anchor="end">
          {high}
        </text>
      </g>
    </>
  );
}
