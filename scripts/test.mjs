// `npm test [-- CHECK...]`: sets up, then runs every check, or the named ones, two at a time.

import { join } from "node:path";
import { attempt, fail } from "./lib/commands.mjs";
import { cache, root } from "./lib/paths.mjs";
import { environmentPython, installNodePackages } from "./lib/setup.mjs";

const started = performance.now();
const [python] = await Promise.all([environmentPython("test.txt"), installNodePackages()]);
const node = process.execPath;
const tool = (/** @type {string} */ path) => [node, join(root, "node_modules", path)];
const site = join(cache, "site");

/** Each check is a list of commands. The longest comes first, so both lanes end together. */
const checks = {
  browser: [
    [node, "-e", "fs.rmSync(process.argv[1], { recursive: true, force: true })", site],
    [node, "scripts/build.mjs", "--out", site],
    [python, "-m", "pytest", "-q", "e2e"],
  ],
  ruff: [
    [python, "-m", "ruff", "format", "--check"],
    [python, "-m", "ruff", "check"],
  ],
  biome: [[...tool("@biomejs/biome/bin/biome"), "check", "--error-on-warnings"]],
  tsc: [tool("typescript/bin/tsc")],
  mypy: [[python, "-m", "mypy"]],
  vitest: [[...tool("vitest/vitest.mjs"), "run", "--config", "web/vite.config.ts"]],
  pytest: [[python, "-m", "pytest", "-q"]],
  pyodide: [[node, "scripts/pyodide.mjs", "-m", "pytest", "-q", "-p", "no:cacheprovider"]],
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in checks));
if (unknown) fail(`There is no check "${unknown}". Choose from ${Object.keys(checks).join(", ")}.`);

const queue = Object.entries(checks).filter(([name]) => !wanted.length || wanted.includes(name));
/** @type {string[]} */
const failed = [];
await Promise.all([lane(), lane()]);
if (failed.length) fail(`\nFailed: ${failed.join(", ")}`);
console.log(`\nAll checks passed in ${secondsSince(started)}`);

async function lane() {
  for (let check = queue.shift(); check; check = queue.shift()) {
    const [name, commands] = check;
    const start = performance.now();
    let result = { ok: true, output: "" };
    for (const command of commands) {
      if (result.ok)
        result = await attempt(command, { SHORTLEAF_SITE: site, PYTHONUTF8: "1", NO_COLOR: "1" });
    }
    const summary = result.output.match(/\d+ passed.*/g)?.at(-1) ?? "";
    const verdict = result.ok ? "ok    " : "FAILED";
    console.log(`${verdict} ${name.padEnd(8)} ${secondsSince(start).padStart(5)}  ${summary}`);
    if (result.ok) continue;
    console.log(`\n${result.output}`);
    failed.push(name);
  }
}

/** @param {number} start */
function secondsSince(start) {
  return `${Math.round((performance.now() - start) / 1000)} s`;
}
