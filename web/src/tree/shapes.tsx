// The diagram's nodes.

import { classColour } from "../kit/palette";
import { Bins, type Histogram } from "./Bins";
import { Ribbon } from "./edges";
import { SMALL, TITLE } from "./fonts";
import { INK, RULE, SOFT_INK, stretches } from "./ink";
import type { Box } from "./layout";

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
