// Where each box, label and edge of the diagram goes. Data in, coordinates out, with no DOM.

import { hierarchy, tree as tidy } from "d3-hierarchy";
import { sum } from "../kit/format";
import type { TreeData } from "../state/types";
import { extentOf, narrow, reach } from "./narrowing";
import { ROOMY, type Spacing } from "./spacing";
import { type Item, tallyOf, titleOf } from "./structure";
import { abridged, type Measure, wrap } from "./wrap";

export interface Measures {
  title: Measure;
  small: Measure;
}

export const HISTOGRAM = 52;

const HISTOGRAM_WIDTH = 136;
const LEAST_TEXT_WIDTH = 32;
const THINNEST_EDGE = 1.5;
const MARGIN = 20;

export interface Box extends Item {
  /** The middle of the box's top side. */
  x: number;
  y: number;
  width: number;
  height: number;
  title: string[];
  details: string[];
  spacing: Spacing;
  answer: { lines: string[]; width: number; height: number };
  edge: Edge | null;
}

/** Leaves the parent at (x, top), and bends between `from` and `to` to meet its box. */
export interface Edge {
  x: number;
  top: number;
  from: number;
  to: number;
  width: number;
}

export interface Layout {
  boxes: Box[];
  /** The middle of the levels that were narrowed to fit. */
  middle: number;
  width: number;
  height: number;
}

export interface Extras {
  spacing?: Spacing;
  /** A wider tree is narrowed to this, but for levels that are too crowded. */
  width?: number | undefined;
  /** Spell out even a list of hundreds of categories. */
  unabridged?: boolean;
  hasHistogram?: (id: number) => boolean;
  noteOf?: (id: number) => string | undefined;
}

export function layOut(
  tree: TreeData,
  items: Item[],
  measures: Measures,
  extras: Extras = {},
): Layout {
  const { gap, widestEdge, padding } = extras.spacing ?? ROOMY;
  const boxes = items.map((item) => sized(tree, item, measures, extras));
  const byId = new Map(boxes.map((box) => [box.id, box]));
  const childrenOf = (box: Box) => box.node.children.flatMap((id) => byId.get(id) ?? []);
  const [root] = boxes;
  if (!root) return { boxes, middle: 0, width: 1, height: 1 };

  const apart = (a: Box, b: Box) =>
    reach(a) + reach(b) + (a.node.parent === b.node.parent ? gap : 1.5 * gap);
  tidy<Box>()
    .nodeSize([1, 1])
    .separation((a, b) => apart(a.data, b.data))(hierarchy(root, childrenOf))
    .each(({ data, x }) => {
      data.x = x;
    });
  const middle = narrow(boxes, (extras.width ?? Number.POSITIVE_INFINITY) - 2 * MARGIN, apart);
  const [left, right] = extentOf(boxes, MARGIN);

  const levels = levelsOf(boxes, byId, root.spacing);
  for (const box of boxes) {
    box.x -= left;
    box.y = levels[box.depth]?.top ?? 0;
  }
  const perRow = widestEdge / (sum(root.node.counts) || 1);
  for (const parent of boxes) {
    const children = childrenOf(parent);
    const widths = children.map(({ node }) => Math.max(sum(node.counts) * perRow, THINNEST_EDGE));
    const squeeze = Math.min(1, (parent.width - 2 * padding.side) / sum(widths));
    const { from = 0, to = 0 } = levels[parent.depth + 1] ?? {};
    let x = parent.x - (sum(widths) * squeeze) / 2;
    children.forEach((child, index) => {
      const width = widths[index] ?? 0;
      child.edge = { x: x + (width * squeeze) / 2, top: parent.y + parent.height, from, to, width };
      x += width * squeeze;
    });
  }
  const height = (levels.at(-1)?.bottom ?? 0) + MARGIN;
  return { boxes, middle: middle - left, width: right - left, height };
}

/** The tree's layout in any spacing, each made at most once. */
export function sizesOf(tree: TreeData, items: Item[], measures: Measures) {
  const made = new Map<Spacing, Layout>();
  return (spacing: Spacing): Layout => {
    const layout = made.get(spacing) ?? layOut(tree, items, measures, { spacing });
    made.set(spacing, layout);
    return layout;
  };
}

function sized(tree: TreeData, item: Item, measures: Measures, extras: Extras): Box {
  const widest = (lines: string[], measure: Measure) => Math.max(0, ...lines.map(measure));
  const { spacing = ROOMY } = extras;
  const { line, padding, textWidth } = spacing;
  const note = extras.noteOf?.(item.id);
  const histogram = extras.hasHistogram?.(item.id) ?? false;
  const title = wrap(titleOf(tree, item.node, spacing.wordy), textWidth, measures.title);
  const tally =
    spacing.wordy || item.folded || !item.node.children.length ? [tallyOf(item.node)] : [];
  const details = [...tally, ...(note ? wrap(note, textWidth, measures.small) : [])];
  const answer = extras.unabridged ? item.node.answer : abridged(item.node.answer);
  const lines = item.depth ? wrap(answer, spacing.answerWidth, measures.small) : [];
  const text = Math.max(widest(title, measures.title), widest(details, measures.small));
  return {
    ...item,
    x: 0,
    y: 0,
    width:
      Math.ceil(Math.max(text, histogram ? HISTOGRAM_WIDTH : LEAST_TEXT_WIDTH)) + 2 * padding.side,
    height:
      (title.length + details.length) * line +
      (histogram ? HISTOGRAM : spacing.bar) +
      2 * padding.top +
      4,
    title,
    details,
    spacing,
    answer: {
      lines,
      width: Math.ceil(widest(lines, measures.small) + 1.4 * padding.side),
      height: lines.length * line + padding.top / 2,
    },
    edge: null,
  };
}

/** A level is as tall as its tallest answer and box. Edges that run far get more room to bend. */
function levelsOf(boxes: Box[], byId: Map<number, Box>, { bend, stem }: Spacing) {
  const needs: { answer: number; box: number; run: number }[] = [];
  for (const box of boxes) {
    const need = needs[box.depth] ?? { answer: 0, box: 0, run: 0 };
    const run = Math.abs(box.x - (byId.get(box.node.parent)?.x ?? box.x));
    needs[box.depth] = {
      answer: Math.max(need.answer, box.answer.height),
      box: Math.max(need.box, box.height),
      run: Math.max(need.run, run),
    };
  }
  let bottom = MARGIN;
  return needs.map((need, depth) => {
    const from = bottom;
    const to = depth ? from + bend * Math.min(1 + need.run / 300, 4) : from;
    const top = depth ? to + need.answer + stem : to;
    bottom = top + need.box;
    return { from, to, top, bottom };
  });
}
