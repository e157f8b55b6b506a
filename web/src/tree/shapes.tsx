// The parts of the diagram. Each carries its light colours as attributes, so that an exported
// picture stands alone; in the page, tree.css overrides them with the theme's.

import { sum } from "../kit/format";
import { classColour } from "../kit/palette";
import { SMALL, TITLE } from "./fonts";
import { type Box, type Edge, HISTOGRAM } from "./layout";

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

/** The points of the line that runs `offset` to the right of an edge's middle. */
function pointsOf(box: Box, { x, top, from, to }: Edge, offset: number): string[] {
  // Each line bends a little sooner or later than the next, so that they run side by side.
  const heading = Math.max(-1, Math.min((box.x - x) / (to - from) / 2, 1));
  const [a, b, y] = [x + offset, box.x + offset, (from + to) / 2 - offset * heading * 1.15];
  return [
    `${a} ${top}`,
    `${a} ${from}`,
    `${a} ${y}`,
    `${b} ${y}`,
    `${b} ${to + 8}`,
    `${b} ${box.y}`,
  ];
}

const through = ([start, bend, ...rest]: string[]) =>
  `${start}L${bend}C${rest.slice(0, 3)}L${rest[3]}`;

export const courseOf = (box: Box, edge: Edge) => `M${through(pointsOf(box, edge, 0))}`;

/** As wide as its rows, in a band for each class unless it is too thin to show them. */
export function Ribbon({ box }: { box: Box }) {
  const { edge, node } = box;
  if (!edge) return null;
  if (edge.width < 3) {
    const colour = sum(node.counts) > 0 ? classColour(node.predicted) : RULE;
    return (
      <path
        d={courseOf(box, edge)}
        fill="none"
        stroke={colour}
        stroke-width={edge.width}
        stroke-opacity={0.75}
      />
    );
  }
  const side = (at: number) => pointsOf(box, edge, (at - 0.5) * edge.width);
  return (
    <>
      {stretches(node.counts).map(({ index, start, size }) => (
        <path
          key={index}
          class="tree-band"
          d={`M${through(side(start))}L${through(side(start + size).reverse())}Z`}
          fill={classColour(index)}
          fill-opacity={0.6}
        />
      ))}
    </>
  );
}

/** Drawn from the middle of the box's top side. */
export function NodeBody({ box, histogram }: { box: Box; histogram?: Histogram | undefined }) {
  const { width, height, answer, title, details, node } = box;
  const { line, padding, stem, bar } = box.spacing;
  const colour = node.children.length ? null : classColour(node.predicted);
  const frame = { x: -width / 2, width, height, rx: 0.8 * padding.side };
  const answerTop = -stem - answer.height;
  const inner = width - 2 * padding.side;
  const textBottom = padding.top + (title.length + details.length) * line;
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
            rx={padding.side}
            fill="#fff"
            stroke="#e3e3df"
          />
          <Lines
            class="tree-ink"
            lines={answer.lines}
            top={answerTop + padding.top / 4}
            line={line}
            fill={INK}
          />
        </>
      )}
      <rect
        class={colour ? "tree-box" : "tree-box tree-rule"}
        {...frame}
        fill="#fff"
        stroke={colour ?? RULE}
      />
      {colour && <rect {...frame} fill={colour} fill-opacity={0.13} />}
      <Lines class="tree-ink" lines={title} top={padding.top} line={line} fill={INK} {...TITLE} />
      <Lines
        class="tree-soft"
        lines={details}
        top={padding.top + title.length * line}
        line={line}
        fill={SOFT_INK}
      />
      <g transform={`translate(${-inner / 2} ${textBottom + 2.5})`}>
        {histogram ? (
          <Bins {...histogram} width={inner} />
        ) : (
          stretches(node.counts).map(({ index, start, size }) => (
            <rect
              key={index}
              x={start * inner}
              width={size * inner}
              height={bar}
              fill={classColour(index)}
            />
          ))
        )}
      </g>
    </>
  );
}

/** The whole diagram, with nothing to point at. */
export function Still({ boxes }: { boxes: readonly Box[] }) {
  return (
    <>
      {boxes.map((box) => (
        <Ribbon key={box.id} box={box} />
      ))}
      {boxes.map((box) => (
        <g key={box.id} transform={`translate(${box.x} ${box.y})`}>
          <NodeBody box={box} />
        </g>
      ))}
    </>
  );
}

export const TEXT = { ...SMALL, "text-anchor": "middle" } as const;

function Lines({
  lines,
  top,
  line,
  ...look
}: {
  lines: string[];
  top: number;
  line: number;
  class: string;
  fill: string;
}) {
  return (
    <>
      {lines.map((text, index) => (
        <text key={index} y={top + (index + 0.5) * line + 4.4} {...look}>
          {text}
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
