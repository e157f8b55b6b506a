import { expect, test } from "vitest";
import { checkOf, choicesFromText, choicesToText, inForce, settingsOf } from "./settings";

const defaults = { ...settingsOf({}), ...checkOf({}) };

test("defaults take no room in a link", () => {
  expect(choicesToText(defaults)).toEqual({});
  expect(choicesFromText({})).toEqual(defaults);
});

test.each([
  { effort: null, max_depth: 0, alpha: 1e-7, average: true },
  { alpha: "quinlan-rivest", search: "depth-first", devices: [] },
  { method: "gain" as const, penalty: 1.3, devices: ["limit", "memo"], folds: 10, seed: 7 },
])("choices come back from their text: %j", (changed) => {
  const choices = { ...defaults, ...changed };
  expect(Object.keys(choicesToText(choices)).sort()).toEqual(Object.keys(changed).sort());
  expect(choicesFromText(choicesToText(choices))).toEqual(choices);
});

test.each([
  ["method", "forest"],
  ["max_depth", "1.5"],
  ["penalty", ""],
  ["effort", "-1"],
  ["alpha", "Infinity"],
  ["average", "yes"],
  ["devices", "memo,magic"],
])("%s cannot be %j", (key, text) => {
  expect(() => choicesFromText({ [key]: text })).toThrow(`The setting ${key} cannot be`);
});

test("a setting that the method does not offer cannot act unseen", () => {
  const kept = inForce(settingsOf({ method: "gain", average: true, effort: 0, max_depth: 3 }));
  expect(kept).toEqual(settingsOf({ method: "gain", max_depth: 3 }));
});
