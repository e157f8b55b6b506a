import { expect, test } from "vitest";
import { costOf, pricesFrom } from "./prices";

test("a damaged link leaves the defaults, and so never a free check", () => {
  for (const text of ["", "null", "[", '{"check":"0","costs":{"a":-1},"memory":1}']) {
    expect(pricesFrom(text)).toEqual({ costs: {}, check: null, memory: false });
  }
});

test("any column name can have a cost", () => {
  const prices = pricesFrom('{"costs":{"__proto__":3}}');
  expect([costOf(prices, "__proto__"), costOf(prices, "constructor")]).toEqual([3, 1]);
});
