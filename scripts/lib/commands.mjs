// Runs other programs, without a shell, so that paths with spaces work on every system.

import { spawn, spawnSync } from "node:child_process";
import { root } from "./paths.mjs";

/**
 * Runs a command to its end, and keeps its output for the caller to show.
 * @param {string[]} command
 * @param {Record<string, string>} variables
 * @returns {Promise<{ ok: boolean, output: string }>}
 */
export function attempt([program = "", ...args], variables = {}) {
  const env = { ...process.env, ...variables };
  const child = spawn(program, args, { cwd: root, env, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text;
    });
  }
  return new Promise((resolve) => {
    child.on("error", (error) => resolve({ ok: false, output: error.message }));
    child.on("close", (status) => resolve({ ok: status === 0, output }));
  });
}

/**
 * Runs a step of set-up, which is quiet unless it fails.
 * @param {string[]} command
 */
export async function run(command) {
  const { ok, output } = await attempt(command);
  if (!ok) fail(`${output}\nThis failed: ${command.join(" ")}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** The command for Python 3.11 or later: the PYTHON variable, or else the usual names. */
export function systemPython() {
  const names = process.env.PYTHON
    ? [process.env.PYTHON]
    : ["python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11"];
  const check = "import sys; sys.exit(sys.version_info < (3, 11))";
  return (
    names.find((name) => spawnSync(name, ["-c", check]).status === 0) ??
    fail("Python 3.11 or later was not found. Install it, or set PYTHON to its path.")
  );
}
