// Where a sketched tree's nodes go, and the curves between them. Data in, coordinates out.

export interface Spot {
  x: number;
  y: number;
}

/** Breadth first, so children come after their parents. */
export type Branching = readonly { children: readonly number[] }[];

export const NOWHERE: Spot = { x: 0, y: 0 };

/** A full binary tree, in which node i has the children 2i + 1 and 2i + 2. */
export const fullTree = (size: number): Branching =>
  Array.from({ length: size }, (_, id) => ({
    children: 2 * id + 2 < size ? [2 * id + 1, 2 * id + 2] : [],
  }));

/** Leaves are evenly spaced across `width`, and levels from `top` to `bottom`. */
export function spotsOf(nodes: Branching, width: number, top: number, bottom: number): Spot[] {
  const leaves = nodes.map(() => 1);
  for (let id = nodes.length - 1; id >= 0; id--) {
    leaves[id] = nodes[id]?.children.reduce((all, child) => all + (leaves[child] ?? 0), 0) || 1;
  }
  const places = nodes.map(() => ({ first: 0, depth: 0 }));
  nodes.forEach(({ children }, id) => {
    let { first = 0, depth = 0 } = places[id] ?? {};
    for (const child of children) {
      places[child] = { first, depth: depth + 1 };
      first += leaves[child] ?? 0;
    }
  });
  const deepest = Math.max(places.at(-1)?.depth ?? 0, 1);
  return places.map(({ first, depth }, id) => ({
    x: (width * (first + (leaves[id] ?? 0) / 2)) / (leaves[0] ?? 1),
    y: top + ((bottom - top) * depth) / deepest,
  }));
}

export function curve(from: Spot = NOWHERE, to: Spot = NOWHERE): string {
  const middle = (from.y + to.y) / 2;
  return `M${from.x} ${from.y}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.y}`;
}

/** The point that is `part` of the way along the curves through the spots. */
export function along(spots: readonly Spot[], part: number): Spot {
  const travelled = Math.min(Math.max(part, 0), 1) * (spots.length - 1);
  const from = spots[Math.floor(travelled)] ?? NOWHERE;
  const to = spots[Math.ceil(travelled)] ?? NOWHERE;
  const t = travelled % 1;
  return {
    x: from.x + (to.x - from.x) * t * t * (3 - 2 * t),
    y: from.y + (to.y - from.y) * t * (1.5 - 1.5 * t + t * t),
  };
}
