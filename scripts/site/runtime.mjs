// Prepares Pyodide and the libraries for the site. This depends on pinned versions alone, so
// browsers keep it across releases of Shortleaf.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { loadPyodide, version } from "pyodide";
import { minify } from "vite";
import { cached } from "../lib/cached.mjs";
import { pyodideFolder } from "../lib/paths.mjs";
import { wheels } from "../lib/wheels.mjs";
import { compiled, packed } from "./bytecode.mjs";
import { isOmitted } from "./omitted.mjs";

const AT_START = /^(numpy|charset_normalizer)-/;

/** The folder that holds the runtime's files. */
export async function runtimeFolder() {
  const files = await wheels("browser.txt");
  const recipe = ["runtime.mjs", "bytecode.mjs", "omitted.mjs"].map((name) =>
    readFileSync(fileURLToPath(new URL(name, import.meta.url))),
  );
  const inputs = [version, ...files.map((file) => basename(file)), ...recipe];
  return cached("runtime", inputs, async (folder) => {
    console.error("Compiling the Python runtime (once)");
    const pyodide = await loadPyodide();
    // Hosts would mark a name ending in .gz as encoded, and browsers would then unpack it twice.
    const write = (/** @type {string} */ name, /** @type {Uint8Array} */ bytes) =>
      writeFileSync(join(folder, `${name}.bin`), bytes);

    write("wasm", gzipSync(readFileSync(join(pyodideFolder, "pyodide.asm.wasm")), { level: 9 }));
    const stdlib = contents([join(pyodideFolder, "python_stdlib.zip")]);
    write("stdlib", packed(compiled(pyodide, stdlib)));
    const atStart = files.filter((file) => AT_START.test(basename(file)));
    const libraries = Object.entries(compiled(pyodide, contents(atStart)));
    // A quarter of NumPy's download, and only the lessons draw random numbers.
    const random = libraries.filter(([name]) => name.startsWith("numpy/random/"));
    write("numpy-random", packed(Object.fromEntries(random)));
    write("packages", packed(Object.fromEntries(libraries.filter((one) => !random.includes(one)))));

    const glue = "pyodide.asm.mjs";
    const { code } = await minify(glue, readFileSync(join(pyodideFolder, glue), "utf8"));
    writeFileSync(join(folder, glue), code);
    for (const file of files.filter((wheel) => !atStart.includes(wheel))) {
      copyFileSync(file, join(folder, basename(file)));
    }
  });
}

/**
 * @param {string[]} archives
 * @returns {import("./bytecode.mjs").Files}
 */
function contents(archives) {
  /** @type {import("fflate").UnzipFileFilter} */
  const filter = ({ name }) => !name.endsWith("/") && !isOmitted(name);
  return Object.assign({}, ...archives.map((file) => unzipSync(readFileSync(file), { filter })));
}
