// Python spends most of its start compiling source, so the build does that beforehand.

import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";

/** @typedef {Record<string, Uint8Array>} Files */

const COMPILER = `
import importlib.util, marshal

def compiled(name, source):
    code = compile(source.to_bytes(), name, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)

compiled
`;

/**
 * The same files, with each module replaced by its bytecode, less docstrings and assertions.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Files} files
 * @returns {Files}
 */
export function compiled(pyodide, files) {
  const compile = pyodide.runPython(COMPILER);
  return Object.fromEntries(
    Object.entries(files).map(([name, bytes]) =>
      name.endsWith(".py")
        ? [`${name}c`, compile(name, new Uint8Array(bytes)).toJs()]
        : [name, bytes],
    ),
  );
}

/**
 * Compressed as a whole, which is smaller than file by file and which the browser undoes natively.
 * The fixed date makes equal files give equal bytes.
 * @param {Files} files
 */
export const packed = (files) =>
  gzipSync(zipSync(files, { level: 0, mtime: "2000-01-01T12:00:00" }), { level: 9 });
