// Has the engine solve each example at build time, so that its tree shows before Python loads.
// `virtual:solved` gives the address of each result.

import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { cached } from "../lib/cached.mjs";
import { run } from "../lib/commands.mjs";
import { root } from "../lib/paths.mjs";
import { engineSource } from "./engine.mjs";

const MODULE = "\0virtual:solved";
const MOST_PROCESSES = 4;

/**
 * @param {boolean} release a draft solves nothing, and the page then does it
 * @returns {import("vite").Plugin}
 */
export function solved(release) {
  return {
    name: "shortleaf:solved",
    resolveId: (id) => (id === MODULE.slice(1) ? MODULE : null),
    async load(id) {
      if (id !== MODULE) return null;
      const entries = (release ? await solveExamples() : []).map(({ example, source }) => {
        const file = this.emitFile({ type: "asset", name: `${example}.json`, source });
        return `"${example}": import.meta.ROLLUP_FILE_URL_${file}`;
      });
      return `export default { ${entries.join(", ")} };`;
    },
  };
}

async function solveExamples() {
  const read = (/** @type {string} */ name) => readFileSync(join(root, "web", "examples", name));
  const catalogue = read("catalogue.json");
  /** @type {{ id: string, rows: number }[]} */
  const examples = JSON.parse(catalogue.toString());
  // Dealt out by size, so that the processes get about equal work.
  const ids = examples.sort((a, b) => b.rows - a.rows).map(({ id }) => id);
  const tables = ids.map((id) => read(`${id}.csv`));

  const inputs = [catalogue, ...tables, ...Object.values(engineSource())];
  const folder = await cached("solved", inputs, async (into) => {
    console.error(
      "Solving the examples (about half a minute, and again only if the engine changes)",
    );
    const solve = [process.execPath, "scripts/pyodide.mjs", "scripts/site/solve.py", into];
    const length = Math.min(availableParallelism(), MOST_PROCESSES);
    const shares = Array.from({ length }, (_, turn) => ids.filter((_, at) => at % length === turn));
    await Promise.all(shares.map((share) => run([...solve, ...share])));
  });
  return ids.map((example) => ({ example, source: readFileSync(join(folder, `${example}.json`)) }));
}
