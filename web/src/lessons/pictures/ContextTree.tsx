// A field for bits, the context tree that counts them, and what they cost.

import { Button, classColour, type Point, percent, Stats, sum, TextField, tenths } from "../../kit";
import { bound } from "../../state";
import { curve, fullTree, spotsOf } from "../../tree/geometry";
import { keptText, set } from "../frame/linking";
import { Canvas, type Room } from "./Canvas";
import { Chart } from "./Chart";
import { Key } from "./Key";

export interface Coded {
  /** `context` is newest first, and `counts` are of the bits that came next. */
  nodes: { context: string; counts: [number, number]; in_best: boolean; current: boolean }[];
  best_leaves: number;
  /** After each bit, from none on. */
  lengths: [weighted: number, maximized: number][];
  chance_of_one: number;
}

const MOST_BITS = 200;
const BITS = new RegExp(`^[01]{0,${MOST_BITS}}$`);

export const bits = keptText("bits", "0110100", BITS);

export function ContextTree({ nodes, best_leaves, lengths, chance_of_one }: Coded) {
  const [weighted = 0, maximized = 0] = lengths.at(-1) ?? [];
  const points = (side: 0 | 1) => lengths.map((both, typed): Point => [typed, both[side]]);
  const add = (bit: string) => () => set(bits, (bits.value + bit).slice(0, MOST_BITS))();
  return (
    <>
      <div class="lesson-controls">
        <div class="wide lesson-bits">
          <TextField
            label="Your bits"
            inputMode="decimal"
            fault={(text) =>
              BITS.test(text) ? null : `Type only 0 and 1, up to ${MOST_BITS} of them.`
            }
            {...bound(bits)}
          />
        </div>
        <div class="row">
          <Button onClick={add("0")}>Add 0</Button>
          <Button onClick={add("1")}>Add 1</Button>
          <Button kind="quiet" onClick={set(bits, "")}>
            Clear
          </Button>
        </div>
      </div>
      <div class="stack tight">
        <Canvas label={`The context tree. Leaves in its best subtree: ${best_leaves}`} ems={14.5}>
          {(room) => <Nodes {...room} nodes={nodes} />}
        </Canvas>
        <Key
          items={[
            ["Next came 0", <circle key="0" r={4} fill={classColour(0)} />],
            ["Next came 1", <circle key="1" r={4} fill={classColour(1)} />],
            ["Best tree", <path key="best" class="inked" d="M-8 0H8" />],
          ]}
        />
      </div>
      <div class="lesson-columns">
        <Chart
          label="Length of the message after each bit"
          ems={9}
          x={{ label: "bits typed", domain: [0, Math.max(lengths.length - 1, 10)] }}
          y={{ label: "bits sent" }}
          series={[
            { name: "Weighting", points: points(0) },
            { name: "Maximizing", points: points(1) },
          ]}
        />
        <Stats
          items={[
            ["Weighting", `${tenths(weighted)} bits`],
            ["Maximizing", `${tenths(maximized)} bits`],
            ["Next bit is 1", percent(chance_of_one)],
          ]}
        />
      </div>
    </>
  );
}

function Nodes({ width, height, em, nodes }: Room & Pick<Coded, "nodes">) {
  const spots = spotsOf(fullTree(nodes.length), width, 0.9 * em, height - 2.4 * em);
  const wide = Math.min(1.7 * em, width / 17.5);
  return (
    <g text-anchor="middle">
      {nodes.map(
        ({ context, in_best }, id) =>
          id > 0 && (
            <path
              key={context}
              class={in_best ? "sketch-edge strong" : "sketch-edge"}
              d={curve(spots[(id - 1) >> 1], spots[id])}
              stroke-width={in_best ? 2.5 : 1}
            />
          ),
      )}
      {nodes.map(({ context, counts, in_best, current }, id) => (
        <g key={context} transform={`translate(${spots[id]?.x} ${spots[id]?.y})`}>
          <rect
            class={in_best ? "hollow" : "lattice-dot"}
            x={-wide}
            y={-0.75 * em}
            width={2 * wide}
            height={1.5 * em}
            rx={0.3 * em}
          />
          {counts.map((seen, bit) => (
            <g key={bit} transform={`translate(${(bit - 0.5) * wide} 0)`}>
              <rect
                x={-wide / 2 + 1}
                y={-0.75 * em + 1}
                width={wide - 2}
                height={1.5 * em - 2}
                rx={0.2 * em}
                fill={classColour(bit)}
                opacity={(0.6 * seen) / (sum(counts) || 1)}
              />
              <text class="strong" dy="0.35em">
                {seen}
              </text>
            </g>
          ))}
          <text class={current ? "haloed strong" : "haloed"} y={1.8 * em}>
            {context && `…${[...context].reverse().join("")}`}
          </text>
        </g>
      ))}
    </g>
  );
}
