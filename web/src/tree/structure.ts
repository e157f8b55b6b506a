// A tree as a list to read from top to bottom, with some of its nodes folded away.

import { count, plural, sum } from "../kit/format";
import type { TreeData, TreeNode } from "../state/types";

export interface Item {
  id: number;
  node: TreeNode;
  depth: number;
  /** Its place among its siblings, from 1, and their number. */
  position: number;
  siblings: number;
  folded: boolean;
}

/** The visible nodes, each before its children. */
export function itemsOf(tree: TreeData, folded: ReadonlySet<number>): Item[] {
  const items: Item[] = [];
  const waiting = [{ id: 0, depth: 0, position: 1, siblings: 1 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const node = tree.nodes[next.id];
    if (!node) continue;
    items.push({ ...next, node, folded: folded.has(next.id) && node.children.length > 0 });
    if (folded.has(next.id)) continue;
    const [depth, siblings] = [next.depth + 1, node.children.length];
    const children = node.children.map((id, index) => ({
      id,
      depth,
      position: index + 1,
      siblings,
    }));
    waiting.push(...children.reverse());
  }
  return items;
}

/** The nodes to fold so that about `most` stay visible: those that the fewest rows reach. */
export function foldedToShow(tree: TreeData, most: number): Set<number> {
  const folded = new Set<number>();
  if (tree.nodes.length <= most) return folded;
  const splits = tree.nodes
    .map((node, id) => ({ id, node, rows: sum(node.counts) }))
    .filter(({ node }) => node.children.length)
    .sort((a, b) => b.rows - a.rows || a.id - b.id);
  let visible = 1;
  for (const { id, node } of splits) {
    if (visible >= most) folded.add(id);
    visible += node.children.length;
  }
  return folded;
}

/** By node. */
export function leavesBelow({ nodes }: TreeData): number[] {
  const leaves: number[] = nodes.map((node) => (node.children.length ? 0 : 1));
  for (let id = nodes.length - 1; id > 0; id--) {
    const parent = nodes[id]?.parent ?? 0;
    leaves[parent] = (leaves[parent] ?? 0) + (leaves[id] ?? 0);
  }
  return leaves;
}

/** From the root down to the node. */
export function pathTo({ nodes }: TreeData, id: number): number[] {
  const path = [];
  for (let at = id; at >= 0; at = nodes[at]?.parent ?? -1) path.push(at);
  return path.reverse();
}

export function titleOf(tree: TreeData, node: TreeNode, wordy = true): string {
  if (node.children.length) return node.question;
  // A class such as "1" or "+" says little without its column's name.
  const cryptic =
    wordy && tree.target.length <= 12 && tree.classes.every((name) => name.length === 1);
  return `${cryptic ? `${tree.target}: ` : ""}${tree.classes[node.predicted]}`;
}

/** "344 rows" at a question, "49 of 54" at a leaf. */
export function tallyOf(node: TreeNode): string {
  const rows = sum(node.counts);
  if (node.children.length || rows === 0) return plural(rows, "row");
  return `${count(node.counts[node.predicted] ?? 0)} of ${count(rows)}`;
}

/** A node in words, for those who cannot see it and for when it is drawn too small. */
export function describe(tree: TreeData, node: TreeNode): string {
  const parent = tree.nodes[node.parent];
  const reason = parent ? `${parent.question} ${node.answer}: ` : "";
  return `${reason}${node.children.length ? "ask " : ""}${titleOf(tree, node)}, ${tallyOf(node)}`;
}
