// All contexts of a small table, a layer for each number of answers, at one moment of a search.

import { Stats, tenths } from "../../kit";
import { curve, type Spot } from "../../tree/geometry";
import { Canvas, type Room } from "./Canvas";
import { Key } from "./Key";

const SENTENCES = {
  open: () => "opened, to price each of its questions.",
  leaf: (_: string, upper: string) => `no question can pay, so it is a leaf of ${upper} bits.`,
  recall: () => "met before, so the memo answers.",
  "give-up": (lower: string) => `needs ${lower} bits or more, too many to help. Given up.`,
  improve: (_: string, upper: string) => `a better subtree, of ${upper} bits.`,
  close: (_: string, upper: string) => `solved. Nothing is shorter than ${upper} bits.`,
  narrow: (lower: string, upper: string) => `between ${lower} and ${upper} bits, from this far.`,
};

interface SearchEvent {
  kind: keyof typeof SENTENCES;
  /** The contexts from the root down. Each has, for each column, "0", "1" or "-" if it is free. */
  route: string[];
  lower: number;
  upper: number;
}

export interface Traced {
  rows: number;
  columns: string[];
  layers: string[][];
  events: SearchEvent[];
}

/** While `quiet`, events pass too quickly to be read aloud. */
export function Lattice({
  rows,
  columns,
  layers,
  events,
  at,
  quiet,
}: Traced & { at: number; quiet: boolean }) {
  const past = events.slice(0, at + 1);
  const now = past.at(-1);
  const root = past.findLast(({ route }) => route.length === 1);
  if (!now || !root) return null;
  const answers = [...(now.route.at(-1) ?? "")].flatMap((symbol, column) =>
    symbol === "-" ? [] : `${columns[column]} ${symbol === "1" ? "lit" : "dark"}`,
  );
  const dot = (kind: string) => <circle class={`lattice-dot ${kind}`} r={4} />;
  return (
    <div class="stack">
      <Canvas label={`The ${layers.flat().length} contexts of ${columns.length} columns`} ems={15}>
        {(room) => <Dots {...room} layers={layers} past={past} />}
      </Canvas>
      <Key
        items={[
          ["Not visited", dot("")],
          ["Open", dot("open")],
          ["Given up", dot("give-up")],
          ["Solved", dot("close")],
        ]}
      />
      <div class="lesson-columns" style={{ "--least": "16rem" }}>
        <p class="lesson-caption" aria-live={quiet ? "off" : "polite"}>
          <strong>
            {answers.length ? `Rows with ${answers.join(", ")}` : `All ${rows} noisy LED digits`}
          </strong>
          : {SENTENCES[now.kind](tenths(now.lower), tenths(now.upper))}
        </p>
        <Stats
          items={[
            ["Bound", `${tenths(root.lower)} bits`],
            ["Best tree", `${tenths(root.upper)} bits`],
            ["Opened", past.filter(({ kind }) => kind === "open").length],
          ]}
        />
      </div>
    </div>
  );
}

function Dots({
  width,
  height,
  em,
  layers,
  past,
}: Room & { layers: string[][]; past: SearchEvent[] }) {
  const widest = Math.max(...layers.map((layer) => layer.length));
  const radius = Math.min(0.5 * em, (0.38 * width) / widest);
  const spots = new Map<string, Spot>();
  layers.forEach((layer, depth) => {
    const y = em + ((height - 1.6 * em) * depth) / (layers.length - 1);
    layer.forEach((context, place) => {
      spots.set(context, { x: (width * (place + 0.5)) / layer.length, y });
    });
  });
  const states = new Map<string | undefined, string>();
  const walked = new Set<string>();
  const edges = (route: string[]) =>
    route.slice(1).map((to, from) => curve(spots.get(route[from] ?? ""), spots.get(to)));
  for (const { kind, route } of past) {
    if (kind !== "recall") states.set(route.at(-1), kind);
    for (const edge of edges(route)) walked.add(edge);
  }
  const route = past.at(-1)?.route ?? [];
  const here = spots.get(route.at(-1) ?? "");
  return (
    <>
      <path class="sketch-edge" d={[...walked].join("")} opacity={0.7} />
      <path class="inked" d={edges(route).join("")} />
      {[...spots].map(([context, { x, y }]) => (
        <circle
          key={context}
          class={`lattice-dot ${states.get(context) ?? ""}`}
          cx={x}
          cy={y}
          r={radius}
        />
      ))}
      <text x={width / 2 + 1.2 * em} y={em} dy="0.1em">
        all rows
      </text>
      <circle class="inked" cx={here?.x} cy={here?.y} r={radius + 0.3 * em} />
    </>
  );
}
