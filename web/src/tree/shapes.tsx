// The parts of the diagram. Each carries its light colours as attributes, so that an exported
// picture stands alone; in the page, tree.css overrides them with the theme's.

import { sum } from "../kit/format";
import { classColour } from "../kit/palette";
import { SMALL, TITLE } from "./fonts";
import { BAR, type Box, type Edge, HISTOGRAM, LINE, PADDING, STEM } from "./layout";

export const INK = "#1b1c20";
const SOFT_INK = "#50525a";
const RULE = "#c5c5c0";

export interface Histogram {
  /** [bin][class] */
  bins: number[][];
  /** Where the branches part, from 0 to 1. */
  cuts: number[];
  low: string;
  high: string;
}

/** The classes that are present, each with its stretch of 0 to 1. */
function stretches(counts: readonly number[]) {
  const total = sum(counts);
  let start = 0;
  return counts.flatMap((part, index) => {
    if (part <= 0) return [];
    start += part / total;
    return { index, start: start - part / total, size: part / total };
  });
}

/** The line along an edge, `offset` to the right of its middle. */
export function courseOf(box: Box, { x, top, from, to }: Edge, offset = 0): string {
  // Each line bends a little sooner or later than the next, so that they run side by side.
  const heading = Math.max(-1, Math.min((box.x - x) / (to - from) / 2, 1));
  const [a, b, y] = [x + offset, box.x + offset, (from + to) / 2 - offset * heading * 1.15];
  return `M${a} ${top}V${from}C${a} ${y} ${b} ${y} ${b} ${to + 8}V${box.y}`;
}

/** As wide as its rows, in a band for each class. */
export function Ribbon({ box }: { box: Box }) {
  const { edge } = box;
  if (!edge) return null;
  const { width } = edge;
  const bands = stretches(box.node.counts);
  const course = (offset: number) => courseOf(box, edge, offset);
  if (!bands.length) return <path class="tree-rule" d={course(0)} fill="none" stroke={RULE} />;
  return (
    <g fill="none" opacity={width > 6 ? 0.55 : 0.85}>
      {bands.map(({ index, start, size }) => (
        <path
          key={index}
          d={course((start + size / 2 - 0.5) * width)}
          stroke={classColour(index)}
          stroke-width={size * width + 0.3}
        />
      ))}
    </g>
  );
}

/** Drawn from the middle of the box's top side. */
export function NodeBody({ box, histogram }: { box: Box; histogram?: Histogram | undefined }) {
  const { width, height, answer, title, details, node } = box;
  const colour = node.children.length ? null : classColour(node.predicted);
  const frame = { x: -width / 2, width, height, rx: 8 };
  const answerTop = -STEM - answer.height;
  const inner = width - 20;
  const textBottom = PADDING + (title.length + details.length) * LINE;
  return (
    <>
      {answer.lines.length > 0 && (
        <>
          <rect
            class="tree-answer"
            x={-answer.width / 2}
            y={answerTop}
            width={answer.width}
            height={answer.height}
            rx={10}
            fill="#fff"
            stroke="#e3e3df"
          />
          <Lines class="tree-ink" lines={answer.lines} top={answerTop + 2} fill={INK} />
        </>
      )}
      <rect
        class={colour ? "tree-box" : "tree-box tree-rule"}
        {...frame}
        fill="#fff"
        stroke={colour ?? RULE}
      />
      {colour && <rect {...frame} fill={colour} fill-opacity={0.13} />}
      <Lines class="tree-ink" lines={title} top={PADDING - 1} fill={INK} {...TITLE} />
      <Lines
        class="tree-soft"
        lines={details}
        top={PADDING - 1 + title.length * LINE}
        fill={SOFT_INK}
      />
      <g transform={`translate(${-inner / 2} ${textBottom + 2})`}>
        {histogram ? (
          <Bins {...histogram} width={inner} />
        ) : (
          stretches(node.counts).map(({ index, start, size }) => (
            <rect
              key={index}
              x={start * inner}
              width={size * inner}
              height={BAR}
              fill={classColour(index)}
            />
          ))
        )}
      </g>
    </>
  );
}

export const TEXT = { ...SMALL, "text-anchor": "middle" } as const;

function Lines({
  lines,
  top,
  ...look
}: {
  lines: string[];
  top: number;
  class: string;
  fill: string;
}) {
  return (
    <>
      {lines.map((line, index) => (
        <text key={index} y={top + index * LINE + 12.5} {...look}>
          {line}
        </text>
      ))}
    </>
  );
}

function Bins({ bins, cuts, low, high, width }: Histogram & { width: number }) {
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
