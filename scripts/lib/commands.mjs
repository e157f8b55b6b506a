// Runs other programs, without a shell, so that paths with spaces work on every system.

import { spawnSync } from "node:child_process";
import { root } from "./paths.mjs";

/**
 * Runs a command to its end. Its output goes to stderr, which leaves stdout to the caller.
 * @param {string[]} command
 */
export function run([program = "", ...args]) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed`, { cause: error });
}

/** The command for Python 3.11 or later: the PYTHON variable, or else the usual names. */
export function systemPython() {
  const names = process.env.PYTHON
    ? [process.env.PYTHON]
    : ["python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11"];
  const check = "import sys; sys.exit(sys.version_info < (3, 11))";
  const found = names.find((name) => spawnSync(name, ["-c", check]).status === 0);
  if (found) return found;
  throw new Error("Python 3.11 or later was not found. Install it, or set PYTHON to its path.");
}
