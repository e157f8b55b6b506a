// Downloads the pinned wheels that run inside Pyodide.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cached } from "./cached.mjs";
import { run, systemPython } from "./commands.mjs";
import { root } from "./paths.mjs";

const TARGET = ["--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32"];

/**
 * The paths of the wheels that a file of requirements/ lists, checked against its hashes.
 * @param {string} name
 */
export async function wheels(name) {
  const file = join(root, "requirements", name);
  const folder = await cached("wheels", [readFileSync(file)], (into) => {
    console.error(`Downloading the wheels of requirements/${name}`);
    const pip = [systemPython(), "-m", "pip", "download"];
    return run([...pip, "--no-deps", "--only-binary=:all:", ...TARGET, "-r", file, "-d", into]);
  });
  return readdirSync(folder)
    .sort()
    .map((wheel) => join(folder, wheel));
}
