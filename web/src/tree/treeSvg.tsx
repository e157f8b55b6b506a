// The whole tree as an SVG file that needs nothing else: no style sheet, script or font.

import { render } from "preact";
import { classColour } from "../kit/palette";
import type { TreeData } from "../state/types";
import { FONT_FAMILY, measures } from "./fonts";
import { INK } from "./ink";
import { layOut } from "./layout";
import { Still, TEXT } from "./shapes";
import { itemsOf } from "./structure";
import { wrap } from "./wrap";

const MARGIN = 20;
const LEGEND_LINE = 20;

export function treeSvg(tree: TreeData): { svg: string; width: number; height: number } {
  const { small } = measures.peek();
  const layout = layOut(tree, itemsOf(tree, new Set()), measures.peek(), { unabridged: true });
  const names = [`${tree.target}:`, ...tree.classes].map((name) =>
    wrap(name, Infinity, small).join(),
  );
  const width = Math.ceil(
    Math.max(layout.width, 320, ...names.map((name) => small(name) + 4 * MARGIN)),
  );

  let [x, y] = [MARGIN, layout.height + MARGIN / 2];
  const legend = names.map((name, index) => {
    const swatch = index ? 14 : 0;
    if (x + swatch + small(name) > width - MARGIN) [x, y] = [MARGIN, y + LEGEND_LINE];
    const entry = (
      <g key={index} transform={`translate(${x} ${y})`}>
        {index > 0 && <circle cx={5} cy={-4} r={4.5} fill={classColour(index - 1)} />}
        <text x={swatch}>{name}</text>
      </g>
    );
    x += swatch + small(name) + 14;
    return entry;
  });
  const height = Math.ceil(y + MARGIN);

  const holder = document.createElement("div");
  render(
    <svg
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      font-family={FONT_FAMILY}
      {...TEXT}
    >
      <title>{`Decision tree for ${names[0]?.slice(0, -1)}`}</title>
      <rect width={width} height={height} fill="#fff" />
      <g transform={`translate(${(width - layout.width) / 2} 0)`}>
        <Still boxes={layout.boxes} />
      </g>
      <g fill={INK} text-anchor="start">
        {legend}
      </g>
    </svg>,
    holder,
  );
  return { svg: new XMLSerializer().serializeToString(holder.firstChild ?? holder), width, height };
}
