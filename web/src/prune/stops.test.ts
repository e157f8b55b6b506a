import { expect, test } from "vitest";
import { placeOf, stopsFor } from "./stops";

test("the last stop is the first that collapses the root", () => {
  expect(stopsFor([300, 100]).slice(-2)).toEqual([50, 70]);
  expect(stopsFor([1]).at(-1)).toBe(2);
});

test("a value lies between its stops, or at the nearer end", () => {
  expect([0, 2, 3, 9].map((value) => placeOf(value, [0, 2, 4]))).toEqual([0, 1, 1.5, 2]);
});
