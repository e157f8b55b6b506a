// Seeded random trees for the tests.

import type { TreeData, TreeNode } from "../state/types";

export function randomTree(
  seed: number,
  splits: number,
  pick?: (leaves: number) => number,
): TreeData {
  let state = seed + 1;
  const below = (limit: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  const words = () =>
    Array.from({ length: 1 + below(6) }, () => "x".repeat(1 + below(12))).join(" ");
  const leaf = (parent: number, counts: number[]): TreeNode => ({
    parent,
    children: [],
    question: "",
    answer: parent < 0 ? "" : words(),
    counts,
    predicted: below(2),
  });
  const nodes = [leaf(-1, [6e6, 4e6])];
  const leaves = [0];
  for (let made = 0; made < splits; made++) {
    const [id = 0] = leaves.splice((pick ?? below)(leaves.length), 1);
    const node = nodes[id] as TreeNode;
    const weights = Array.from({ length: 2 + below(3) }, () => 1 + below(9));
    const total = weights.reduce((a, b) => a + b);
    node.question = words();
    for (const weight of weights) {
      node.children.push(nodes.length);
      leaves.push(nodes.length);
      nodes.push(
        leaf(
          id,
          node.counts.map((rows) => (rows * weight) / total),
        ),
      );
    }
  }
  return { target: "answer", classes: ["no", "yes"], nodes };
}
