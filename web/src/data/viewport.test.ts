import { expect, test } from "vitest";
import { around, columnsAt, rowsAt, scrollRange } from "./viewport";

test.each([0, 5, 20, 21, 1000, 12_000_000])("both ends of %i rows can be reached", (total) => {
  const range = scrollRange(total, 20, 28);
  expect(range).toBeLessThan(1e7);
  expect(rowsAt(0, total, 20, 28).first).toBe(0);
  const last = rowsAt(range, total, 20, 28);
  expect(last).toEqual({ first: Math.max(total - 20, 0), count: Math.min(total, 20) });
});

test("what is fetched covers what is shown", () => {
  for (let left = 0; left < 6000; left += 37) {
    const shown = columnsAt(left, 50, 600, 110);
    const fetched = around(shown, 50, 8);
    expect(fetched.first).toBeLessThanOrEqual(shown.first);
    expect(fetched.first + fetched.count).toBeGreaterThanOrEqual(shown.first + shown.count);
    expect(fetched.first + fetched.count).toBeLessThanOrEqual(50);
  }
});
