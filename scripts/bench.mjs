// `npm run bench -- NAME [arguments]` runs bench/NAME.py beside its peers; `all` runs each in turn.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fail } from "./lib/commands.mjs";
import { root } from "./lib/paths.mjs";
import { environmentPython, installNodePackages } from "./lib/setup.mjs";

const folder = join(root, "bench");
const benchmarks = readdirSync(folder)
  .filter((file) => file.endsWith(".py") && file !== "harness.py")
  .map((file) => ({ name: file.slice(0, -3), source: readFileSync(join(folder, file), "utf8") }))
  .filter(({ source }) => source.includes('__name__ == "__main__"'));

const [wanted, ...args] = process.argv.slice(2);
const chosen = benchmarks.filter(({ name }) => wanted === "all" || wanted === name);
if (!chosen.length) {
  const lines = benchmarks.map(
    ({ name, source }) => `  ${name.padEnd(12)} ${source.split("\n")[0]?.replaceAll('"""', "")}`,
  );
  fail(["Usage: npm run bench -- all | NAME [arguments]", ...lines].join("\n"));
}

const [python] = await Promise.all([environmentPython("bench.txt"), installNodePackages()]);
for (const { name } of chosen) {
  const run = spawnSync(python, ["-m", `bench.${name}`, ...args], { cwd: root, stdio: "inherit" });
  if (run.status !== 0) process.exitCode = 1;
}
