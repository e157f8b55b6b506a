// Words for a result's settings, and for the rows that scored it.

import { plural } from "../kit";
import type { Scores } from "../state";
import { keysOf, METHODS, SETTINGS, type Settings, toText } from "../state/settings";

/** The method, and each other setting that differs from its default. */
export function nameOf(settings: Settings): { title: string; changes: string[] } {
  const mixture = settings.method === "mdl" && settings.average;
  const method = METHODS.find(({ value }) => value === settings.method);
  const changes = keysOf(SETTINGS)
    .filter((key) => key !== "method" && !(mixture && key === "average"))
    .filter((key) => toText(settings[key]) !== toText(SETTINGS[key].initial))
    .map((key) => {
      const [row, text] = [SETTINGS[key], toText(settings[key])];
      if (row.kind === "switch") return row.label;
      if (row.kind === "number") return `${row.label}: ${text || row.blank}`;
      const option = row.options.find(({ value }) => value === text);
      return `${row.label}: ${option?.label ?? (text || "none")}`;
    });
  return { title: mixture ? "Mixture of trees" : (method?.label ?? settings.method), changes };
}

export function describeCheck({ kind, parts, of_parts, rows }: Scores): string {
  if (kind === "test") return `The scores come from the ${plural(rows, "row")} of the test file.`;
  if (kind === "holdout") {
    return `The scores come from ${plural(rows, "held-out row")}, by a separate fit on the others.`;
  }
  const some = parts < of_parts ? `${parts} of the folds of ` : "";
  return `The scores come from ${some}${of_parts}-fold cross-validation, by separate fits.`;
}
