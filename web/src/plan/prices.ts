// Prices as a link holds them, and as the view writes them.

import type { Prices } from "./types";

export const HIGHEST_PRICE = 1e12;

const isPrice = (value: unknown): value is number =>
  typeof value === "number" && value >= 0 && value <= HIGHEST_PRICE;

/** Whatever is not a valid price is left at its default. */
export function pricesFrom(text: string): Prices {
  let given: Partial<Record<keyof Prices, unknown>> = {};
  try {
    given = Object(JSON.parse(text));
  } catch {
    // The default is the empty text, and a link may be damaged.
  }
  const costs = Object.entries(Object(given.costs)).filter((entry): entry is [string, number] =>
    isPrice(entry[1]),
  );
  return {
    costs: Object.fromEntries(costs),
    check: isPrice(given.check) ? given.check : null,
    memory: given.memory === true,
  };
}

export const costOf = ({ costs }: Prices, column: string): number =>
  Object.hasOwn(costs, column) ? (costs[column] ?? 1) : 1;

const HUNDREDTHS = new Intl.NumberFormat("en", {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});
const SMALL = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

export const amount = (cost: number) => (cost > 0 && cost < 0.1 ? SMALL : HUNDREDTHS).format(cost);
