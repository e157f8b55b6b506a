// Prepares Pyodide and the libraries for the site. This depends on pinned versions alone, so
// browsers keep it across releases of Shortleaf.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { loadPyodide, version } from "pyodide";
import { cached } from "../lib/cached.mjs";
import { pyodideFolder } from "../lib/paths.mjs";
import { wheels } from "../lib/wheels.mjs";
import { compiled, packed } from "./bytecode.mjs";

const AT_START = /^(numpy|charset_normalizer)-/;
const UNUSED_IN_PACKAGES =
  /\.dist-info\/|\/(tests|include|lib\/pkgconfig|f2py|testing|_pyinstaller|_examples)\/|_tests\.|\.(pyi|pxd|a)$/;
const UNUSED_IN_STDLIB =
  /^(_pyrepl|multiprocessing|unittest|wsgiref|xmlrpc|dbm)\/|^(pdb|doctest|pydoc|imaplib|smtplib|mailbox|optparse|pickletools|_pyio|_pydatetime|_pydecimal)\.py$/;

/** The folder that holds the runtime's files. */
export async function runtimeFolder() {
  const files = await wheels("browser.txt");
  const recipe = ["runtime.mjs", "bytecode.mjs"].map((name) =>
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
    const stdlib = contents([join(pyodideFolder, "python_stdlib.zip")], UNUSED_IN_STDLIB);
    write("stdlib", packed(compiled(pyodide, stdlib, 2)));
    const atStart = files.filter((file) => AT_START.test(basename(file)));
    write("packages", packed(compiled(pyodide, contents(atStart, UNUSED_IN_PACKAGES), 2)));

    const onDemand = files.filter((file) => !atStart.includes(file));
    for (const file of [join(pyodideFolder, "pyodide.asm.mjs"), ...onDemand]) {
      copyFileSync(file, join(folder, basename(file)));
    }
  });
}

/**
 * @param {string[]} archives
 * @param {RegExp} unused
 * @returns {import("./bytecode.mjs").Files}
 */
function contents(archives, unused) {
  /** @type {import("fflate").UnzipFileFilter} */
  const filter = ({ name }) => !name.endsWith("/") && !unused.test(name);
  return Object.assign({}, ...archives.map((file) => unzipSync(readFileSync(file), { filter })));
}
