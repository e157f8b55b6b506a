// Narrows a wide layout, so that only a level too crowded for the width stays wider.

import type { Box } from "./layout";

export const reach = (box: Box) => Math.max(box.width, box.answer.width) / 2;

export const extentOf = (boxes: Box[], margin = 0): [left: number, right: number] => [
  boxes.reduce((least, box) => Math.min(least, box.x - reach(box)), Number.POSITIVE_INFINITY) -
    margin,
  boxes.reduce((most, box) => Math.max(most, box.x + reach(box)), Number.NEGATIVE_INFINITY) +
    margin,
];

/** Each level keeps its order, so no edges come to cross. Returns the middle of the width. */
export function narrow(boxes: Box[], width: number, apart: (a: Box, b: Box) => number): number {
  const [left, right] = extentOf(boxes);
  if (right - left <= width) return (left + right) / 2;
  const levels: Box[][] = [];
  for (const box of boxes) {
    levels[box.depth] ??= [];
    levels[box.depth]?.push(box);
  }
  for (const level of levels) {
    const reaches = level.map(reach);
    const places = spread(
      level.map(({ x }) => ((x - left) * width) / (right - left)),
      level.map((box, index) => apart(level[index - 1] ?? box, box)),
      reaches[0] ?? 0,
      width - (reaches.at(-1) ?? 0),
    );
    level.forEach((box, index) => {
      box.x = places[index] ?? 0;
    });
  }
  return width / 2;
}

interface Run {
  /** Where the run's first item would be if all before it in the level were packed against it. */
  start: number;
  size: number;
}

/**
 * The places nearest to `wanted`, in the same order, with `gaps[i]` at least before item i, and
 * within `least` to `most` if they can be.
 */
function spread(wanted: number[], gaps: number[], least: number, most: number): number[] {
  let packed = 0;
  const offsets = wanted.map((_, index) => {
    packed += index ? (gaps[index] ?? 0) : 0;
    return packed;
  });
  // Items that would overlap move as one run, to the mean of their wishes.
  const runs: Run[] = [];
  wanted.forEach((x, index) => {
    let run = { start: x - (offsets[index] ?? 0), size: 1 };
    for (let last = runs.at(-1); last && last.start > run.start; last = runs.at(-1)) {
      const size = last.size + run.size;
      run = { start: (last.start * last.size + run.start * run.size) / size, size };
      runs.pop();
    }
    runs.push(run);
  });
  const [low, high] = [Math.min(least, most - packed), Math.max(least, most - packed)];
  return runs
    .flatMap(({ start, size }) =>
      new Array<number>(size).fill(Math.min(Math.max(start, low), high)),
    )
    .map((start, index) => start + (offsets[index] ?? 0));
}
