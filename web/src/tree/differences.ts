import type { TreeData } from "../state/types";

/** The topmost places at which two trees ask different things, as pairs of their nodes. */
export function differences(one: TreeData, other: TreeData): [number, number][] {
  const asked = ({ nodes }: TreeData, id: number) =>
    JSON.stringify([nodes[id]?.question, nodes[id]?.children.map((child) => nodes[child]?.answer)]);
  const found: [number, number][] = [];
  const pairs: [number, number][] = [[0, 0]];
  for (const [a, b] of pairs) {
    if (asked(one, a) !== asked(other, b)) {
      found.push([a, b]);
      continue;
    }
    const others = other.nodes[b]?.children ?? [];
    one.nodes[a]?.children.forEach((child, branch) => {
      pairs.push([child, others[branch] ?? 0]);
    });
  }
  return found;
}
