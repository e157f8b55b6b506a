// Packs py/shortleaf for the page.

import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { loadPyodide } from "pyodide";
import { root } from "../lib/paths.mjs";
import { compiled, packed } from "./bytecode.mjs";
import { refuseUseOfOmitted } from "./omitted.mjs";

export const sourceFolder = join(root, "py");

const OTHER_DOORS = /^shortleaf\/(cli|estimator)\b/;

/** @returns {import("./bytecode.mjs").Files} */
export function engineSource() {
  const names = readdirSync(sourceFolder, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => name.endsWith(".py") && !OTHER_DOORS.test(name))
    .sort();
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(sourceFolder, name))]));
}

/** @param {boolean} compile source builds faster, and gives tracebacks their lines */
export async function engineArchive(compile) {
  const source = engineSource();
  refuseUseOfOmitted(source);
  return packed(compile ? compiled(await loadPyodide(), source) : source);
}
