import { expect, test } from "vitest";
import { sum } from "../kit/format";
import { differences } from "./differences";
import { randomTree } from "./sample";
import { foldedToShow, itemsOf, leavesBelow, pathTo } from "./structure";

const tree = randomTree(3, 150);

test("folding hides exactly what lies below a node", () => {
  const visible = itemsOf(tree, new Set([1])).map(({ id }) => id);
  const wanted = [...tree.nodes.keys()].filter((id) => !pathTo(tree, id).slice(0, -1).includes(1));
  expect(wanted.length).toBeLessThan(tree.nodes.length);
  expect(visible.toSorted((a, b) => a - b)).toEqual(wanted);
});

test("a large tree opens with its busiest questions", () => {
  const items = itemsOf(tree, foldedToShow(tree, 35));
  expect(items.length).toBeGreaterThanOrEqual(35);
  expect(items.length).toBeLessThan(39);
  const rowsAt = (folded: boolean) =>
    items
      .filter((item) => item.node.children.length && item.folded === folded)
      .map(({ node }) => sum(node.counts));
  expect(Math.max(...rowsAt(true))).toBeLessThanOrEqual(Math.min(...rowsAt(false)));
});

test("the root has every leaf below it", () => {
  expect(leavesBelow(tree)[0]).toBe(tree.nodes.filter((node) => !node.children.length).length);
});

test("only the topmost difference on a path is named", () => {
  const deep = tree.nodes.findLastIndex((node) => node.children.length > 0);
  const higher = pathTo(tree, deep)[1] ?? 0;
  const nodes = tree.nodes.map((node, id) =>
    [deep, higher].includes(id) ? { ...node, question: "other" } : node,
  );
  expect(differences(tree, tree)).toEqual([]);
  expect(differences(tree, { ...tree, nodes })).toEqual([[higher, higher]]);
});
