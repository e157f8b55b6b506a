// Unseen rows fall through a tree as dots, and land in two heaps: right and wrong.

import { useMemo } from "preact/hooks";
import { classColour } from "../../kit";
import type { TreeData } from "../../state";
import { pathTo } from "../../tree";
import { along, NOWHERE, spotsOf } from "../../tree/geometry";
import { Sketch } from "../../tree/Sketch";
import { useGlide } from "../frame/motion";
import { Canvas, type Room } from "./Canvas";

export interface Fall {
  /** The nodes that pruning has left. */
  kept: number[];
  /** By row: its leaf, and whether it is given its true class. */
  ends: number[];
  right: boolean[];
}

interface FallingProps {
  tree: TreeData;
  labels: number[];
  fall: Fall;
}

/** The part of the whole show for which one dot is under way. */
const FLIGHT = 0.45;

export function Falling(props: FallingProps) {
  const wrong = props.fall.right.filter((right) => !right).length;
  return (
    <Canvas
      label={`The tree, and ${props.labels.length} unseen rows, of which ${wrong} are wrong`}
      ems={18}
    >
      {(room) => <Scene {...props} {...room} />}
    </Canvas>
  );
}

function Scene({ tree, labels, fall, width, height, em }: FallingProps & Room) {
  const time = useGlide(fall, 2600);
  const { sketch, dots, heaps, radius } = useMemo(() => {
    const spots = spotsOf(tree.nodes, width, 0.6 * em, height - 6.6 * em);
    const pitch = Math.sqrt((width * 1.9 * em) / labels.length);
    const inARow = Math.floor((0.46 * width) / pitch);
    const rows = labels.map((label, row) => ({ label, row }));
    const heaps = [true, false].map((right) => ({
      name: right ? "right" : "wrong",
      left: right ? 0 : width - inARow * pitch,
      members: rows
        .filter(({ row }) => fall.right[row] === right)
        .sort((a, b) => a.label - b.label),
    }));
    const dots = heaps.flatMap(({ left, members }) =>
      members.map(({ label, row }, place) => {
        const x = left + ((place % inARow) + 0.5) * pitch;
        const y = height - 1.3 * em - (Math.floor(place / inARow) + 0.5) * pitch;
        const route = pathTo(tree, fall.ends[row] ?? 0).map((node) => spots[node] ?? NOWHERE);
        return {
          label,
          row,
          route: [...route, { x, y }],
          start: (place / members.length) * (1 - FLIGHT),
        };
      }),
    );
    const sketch = <Sketch tree={tree} spots={spots} em={em} kept={new Set(fall.kept)} />;
    return { sketch, dots, heaps, radius: 0.4 * pitch };
  }, [tree, labels, fall, width, height, em]);

  return (
    <>
      {sketch}
      {dots.map(({ label, row, route, start }) => {
        const part = (time - start) / FLIGHT;
        const { x, y } = along(route, part);
        return (
          part > 0 && (
            <circle
              key={row}
              cx={x}
              cy={y}
              r={part < 1 ? 0.7 * radius : radius}
              fill={classColour(label)}
            />
          )
        );
      })}
      {heaps.map(({ name, left, members }) => (
        <text key={name} class="strong" x={left} y={height}>
          {members.length} unseen rows {name}
        </text>
      ))}
    </>
  );
}
