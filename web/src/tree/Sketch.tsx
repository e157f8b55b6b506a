// A tree's silhouette, for trees too large to label: edges as wide as their rows, leaves as dots.

import { classColour, sum } from "../kit";
import type { TreeData } from "../state";
import { curve, type Spot } from "./geometry";

interface SketchProps {
  tree: TreeData;
  spots: readonly Spot[];
  em: number;
  /** The nodes that remain; the others are drawn as ghosts. */
  kept?: ReadonlySet<number>;
}

export function Sketch({ tree: { nodes }, spots, em, kept }: SketchProps) {
  const has = (id: number) => kept?.has(id) ?? true;
  const rows = sum(nodes[0]?.counts ?? []);
  const shareOf = (counts: number[]) => sum(counts) / rows;
  return (
    <g>
      {nodes.map(
        ({ parent, counts }, id) =>
          parent >= 0 && (
            <path
              key={id}
              class={has(id) ? "sketch-edge" : "sketch-edge ghost"}
              d={curve(spots[parent], spots[id])}
              stroke-width={1 + 0.8 * em * shareOf(counts)}
            />
          ),
      )}
      {nodes.map(
        ({ children, counts, predicted }, id) =>
          has(id) &&
          !children.some(has) && (
            <circle
              key={id}
              cx={spots[id]?.x}
              cy={spots[id]?.y}
              r={em * (0.13 + 0.6 * Math.sqrt(shareOf(counts)))}
              fill={classColour(predicted)}
            />
          ),
      )}
    </g>
  );
}
