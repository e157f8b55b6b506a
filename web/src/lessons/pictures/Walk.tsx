// A balanced tree with its guessed branches marked, and one case that walks through it.

import { useState } from "preact/hooks";
import { plural, sum } from "../../kit";
import { along, curve, fullTree, NOWHERE, spotsOf } from "../../tree/geometry";
import { prefersStillness, useBeat } from "../frame/motion";
import { Canvas, type Room } from "./Canvas";
import { Key } from "./Key";

const WORDS = {
  test: "test",
  guess: "guess",
  accept: "right!",
  conclude: "right!",
  reject: "wrong!",
  restart: "go back",
};

export interface Move {
  kind: keyof typeof WORDS;
  node: number;
  after: number;
  cost: number;
}

export interface Planned {
  /** By node: the chance of coming here from the parent, and the child that is guessed or -1. */
  share: number[];
  guess: number[];
  /** Whether a case can come here without backtracking. */
  reachable: boolean[];
}

export function Walk({ moves, ...plan }: Planned & { moves: Move[] | null }) {
  const [shown, setShown] = useState({ moves, count: 0 });
  const all = moves ?? [];
  const count = prefersStillness() ? all.length : shown.moves === moves ? shown.count : 0;
  useBeat(
    count < all.length ? () => setShown({ moves, count: count + 1 }) : null,
    count ? 700 : 300,
  );
  const past = all.slice(0, count);
  const guesses = plural(plan.guess.filter((child) => child >= 0).length, "guess", "guesses");
  const paid = plural(sum(past.map(({ cost }) => cost)), "test");
  return (
    <div class="stack tight">
      <Canvas label={`A tree with ${guesses}`} ems={17}>
        {(room) => <Drawing {...room} {...plan} past={moves && past} />}
      </Canvas>
      <Key
        items={[
          ["Tested", <circle key="tested" class="solid" r={4.5} />],
          ["Guessed", <circle key="guessed" class="hollow" r={4} />],
          ["Only when backtracking", <circle key="later" class="solid lesson-faded" r={4.5} />],
          [
            "Branch taken untested",
            <path key="taken" class="sketch-edge dashed" d="M-8 0H8" stroke-width={2.5} />,
          ],
        ]}
      />
      <p class="lesson-caption">
        {moves
          ? past.map(({ kind }) => WORDS[kind]).join(" → ")
          : "Each likelier branch shows its chance, in per cent."}{" "}
        <strong aria-live="polite">{moves && count === all.length && `Paid for ${paid}.`}</strong>
      </p>
    </div>
  );
}

function Drawing({
  width,
  height,
  em,
  share,
  guess,
  reachable,
  past,
}: Room & Planned & { past: Move[] | null }) {
  const spots = spotsOf(fullTree(share.length), width, em, height - 1.4 * em);
  const at = (node: number) => spots[node] ?? NOWHERE;
  const parentOf = (node: number) => (node - 1) >> 1;
  const here = at(past?.at(-1)?.after ?? 0);
  const edges = share
    .slice(1)
    .map((chance, index) => ({ chance, from: parentOf(index + 1), to: index + 1 }));
  return (
    <g text-anchor="middle">
      {past?.map(
        ({ node, after }, index) =>
          after > node && (
            <path
              key={index}
              class="sketch-edge"
              d={curve(at(node), at(after))}
              stroke-width={em}
              opacity={0.5}
            />
          ),
      )}
      {edges.map(({ chance, from, to }) => (
        <path
          key={to}
          class={guess[from] === to ? "sketch-edge dashed" : "sketch-edge"}
          d={curve(at(from), at(to))}
          stroke-width={em * (0.06 + 0.2 * chance)}
        />
      ))}
      {edges.map(({ chance, from, to }) => {
        const { x, y } = along([at(from), at(to)], 0.55);
        return (
          chance >= 0.5 && (
            <text key={to} class="haloed" x={x} y={y} dy="0.35em">
              {Math.round(100 * chance)}
              {width > 30 * em && "%"}
            </text>
          )
        );
      })}
      {spots.slice(0, spots.length >> 1).map(({ x, y }, node) => (
        <circle
          key={node}
          class={!reachable[node] ? "solid lesson-faded" : guess[node] === -1 ? "solid" : "hollow"}
          cx={x}
          cy={y}
          r={0.42 * em}
        />
      ))}
      {past?.map(
        ({ kind, node, after }, index) =>
          after === node && (
            <path
              key={index}
              class="inked"
              transform={`translate(${at(node).x} ${at(node).y + 1.3 * em}) scale(${em / 14})`}
              d={kind === "reject" ? "M-4 -4 4 4M-4 4 4 -4" : "M-5 0-1.5 4 5 -4"}
            />
          ),
      )}
      {past && (
        <circle
          class="inked lesson-glides"
          style={{ transform: `translate(${here.x}px, ${here.y}px)` }}
          r={0.75 * em}
        />
      )}
    </g>
  );
}
