import { expect, test } from "vitest";
import { sum } from "../kit/format";
import { type Box, layOut } from "./layout";
import { randomTree } from "./sample";
import { ROOMY, TIGHT } from "./spacing";
import { itemsOf } from "./structure";
import { wrap } from "./wrap";

const measure = (text: string) => 7 * text.length;
const measures = { title: measure, small: measure };

/** The box and the answer above it, as left, top, right and bottom. */
function rectanglesOf({ x, y, width, height, answer, spacing }: Box) {
  const box = [x - width / 2, y, x + width / 2, y + height] as const;
  const bottom = y - spacing.stem;
  const label = [
    x - answer.width / 2,
    bottom - answer.height,
    x + answer.width / 2,
    bottom,
  ] as const;
  return answer.lines.length ? [box, label] : [box];
}

test.each([0, 1, 2, 3, 4, 5])("nothing overlaps or leaves the picture (seed %i)", (seed) => {
  const tree = randomTree(seed, 8 * seed);
  const extras = {
    spacing: seed % 2 ? TIGHT : ROOMY,
    width: seed % 3 ? 900 : undefined,
    hasHistogram: (id: number) => id % 5 === 0,
    noteOf: (id: number) => (id % 3 ? undefined : "a note that is long enough to be wrapped"),
  };
  const { boxes, width, height } = layOut(tree, itemsOf(tree, new Set([7])), measures, extras);
  const all = boxes.flatMap(rectanglesOf);
  expect(all.filter(([l, t, r, b]) => l < 0 || t < 0 || r > width || b > height)).toEqual([]);
  const overlapping = all.filter((a, i) =>
    all.some((b, j) => i < j && a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]),
  );
  expect(overlapping).toEqual([]);
});

test("edges are as wide as their rows, and keep the order of the branches", () => {
  const tree = randomTree(9, 1);
  const [root, ...children] = layOut(tree, itemsOf(tree, new Set()), measures).boxes;
  for (const { edge, node } of children) {
    expect(edge?.width).toBeCloseTo((ROOMY.widestEdge * sum(node.counts)) / 1e7);
  }
  expect(children.toSorted((a, b) => a.x - b.x).map(({ id }) => id)).toEqual(root?.node.children);
});

test.each([1, 2, 3])("a narrowed tree keeps each level's order, and fits where it can", (seed) => {
  const tree = randomTree(seed, 30);
  const items = itemsOf(tree, new Set());
  const width = 0.8 * layOut(tree, items, measures).width;
  const { boxes, middle } = layOut(tree, items, measures, { width });
  for (let depth = 0; boxes.some((box) => box.depth === depth); depth++) {
    const places = boxes.filter((box) => box.depth === depth).map(({ x }) => x);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    if (places.length <= 4)
      expect(places.every((x) => Math.abs(x - middle) < width / 2)).toBe(true);
  }
});

test("a very deep tree overflows no stack", () => {
  const tree = randomTree(1, 12_000, (leaves) => leaves - 1);
  const { boxes } = layOut(tree, itemsOf(tree, new Set()), measures);
  expect(boxes.length).toBe(tree.nodes.length);
  expect(boxes.at(-1)?.depth).toBe(12_000);
}, 60_000);

test("long names are wrapped at their seams, and never cut", () => {
  expect(wrap("bill_length_mm", 60, measure)).toEqual(["bill_", "length_", "mm"]);
  expect(wrap("AnnualIncome", 50, measure)).toEqual(["Annual", "Income"]);
  expect(wrap("< -1,234.5", 50, measure)).toEqual(["<", "-1,234.5"]);
  const lines = wrap("x".repeat(500), 140, measure);
  expect(lines.join("")).toBe("x".repeat(500));
  expect(lines.length).toBeGreaterThan(4);
  expect(lines.length).toBeLessThan(12);
});
