// Each part of the diagram carries its light colours as attributes, so that an exported picture
// stands alone. In the page, tree.css overrides them with the theme's.

import { sum } from "../kit/format";

export const INK = "#1b1c20";
export const SOFT_INK = "#50525a";
export const RULE = "#c5c5c0";

/** The classes that are present, each with its stretch of 0 to 1. */
export function stretches(counts: readonly number[]) {
  const total = sum(counts);
  let start = 0;
  return counts.flatMap((part, index) => {
    if (part <= 0) return [];
    start += part / total;
    return { index, start: start - part / total, size: part / total };
  });
}
