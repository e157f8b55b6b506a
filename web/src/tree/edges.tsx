// The diagram's edges: ribbons along which the rows flow.

import { sum } from "../kit/format";
import { classColour } from "../kit/palette";
import { RULE, stretches } from "./ink";
import type { Box, Edge } from "./layout";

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
