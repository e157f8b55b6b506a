// Installs what a fresh checkout lacks. This file imports nothing that it has to install.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digest } from "./cached.mjs";
import { attempt, run, systemPython } from "./commands.mjs";
import { root } from "./paths.mjs";

export async function installNodePackages() {
  const lock = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  const { dependencies, devDependencies } = lock.packages[""];
  const installed = Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = join(root, "node_modules", name, "package.json");
    const { version } = lock.packages[`node_modules/${name}`];
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === version;
  });
  if (installed) return;
  const npm = process.env.npm_execpath;
  console.error("Installing the npm packages");
  await run([...(npm ? [process.execPath, npm] : ["npm"]), "ci", "--include=dev"]);
}

/**
 * The Python of .venv, with these files of requirements/ installed.
 * @param {string[]} requirements
 */
export async function environmentPython(...requirements) {
  const folder = join(root, ".venv");
  const python = join(folder, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  if (!(await attempt([python, "-m", "pip", "--version"])).ok) {
    await run([systemPython(), "-m", "venv", "--clear", folder]);
  }
  for (const name of requirements) {
    const file = join(root, "requirements", name);
    const stamp = join(folder, `installed-${digest([readFileSync(file), manifest()])}`);
    if (existsSync(stamp)) continue;
    console.error(`Installing requirements/${name} into .venv`);
    await run([python, "-m", "pip", "install", "-r", file]);
    writeFileSync(stamp, "");
  }
  return python;
}

const manifest = () => readFileSync(join(root, "pyproject.toml"));
