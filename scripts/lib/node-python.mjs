// The page's Python under Node, reading the checkout's live source.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { unzipSync } from "fflate";
import { loadPyodide } from "pyodide";
import { cached } from "./cached.mjs";
import { cache, root } from "./paths.mjs";
import { wheels } from "./wheels.mjs";

/**
 * What Python calls a path of this machine: the same, less a Windows drive and backslashes.
 * @param {string} path
 */
export const guestPath = (path) =>
  resolve(path)
    .replace(/^[A-Za-z]:/, "")
    .replaceAll(sep, "/");

/** @param {string[]} folders what Python may see besides the checkout and SHORTLEAF_DATA */
export async function startPython(folders = []) {
  const packages = await unpackedWheels();
  const data = process.env.SHORTLEAF_DATA;
  const pyodide = await loadPyodide({ env: data ? { SHORTLEAF_DATA: guestPath(data) } : {} });

  const visible = [root, ...folders, ...(data ? [data] : [])].map((folder) => resolve(folder));
  for (const folder of new Set(visible)) {
    if (visible.some((outer) => folder.startsWith(outer + sep))) continue;
    pyodide.FS.mkdirTree(guestPath(folder));
    pyodide.mountNodeFS(guestPath(folder), folder);
  }
  pyodide.FS.chdir(guestPath(root));

  const sys = pyodide.pyimport("sys");
  sys.path.extend([root, join(root, "py"), packages].map(guestPath));
  sys.dont_write_bytecode = false;
  sys.pycache_prefix = guestPath(join(cache, "bytecode"));
  return pyodide;
}

async function unpackedWheels() {
  const files = [...(await wheels("browser.txt")), ...(await wheels("browser-tests.txt"))];
  const names = files.map((file) => basename(file));
  return cached("packages", names, (folder) => {
    for (const file of files) {
      for (const [name, bytes] of Object.entries(unzipSync(readFileSync(file)))) {
        if (name.endsWith("/")) continue;
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), bytes);
      }
    }
  });
}
