// Writes the service worker, with the list of the files that it is to keep.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../lib/cached.mjs";
import { root } from "../lib/paths.mjs";

const LEFT_OUT = [
  /\/(wasm|stdlib|packages)\.bin$/, // web/src/engine/kept.ts keeps these
  /\/inter-(?!latin-wght)/, // offline, other scripts get the system's font
];

/** @returns {import("vite").Plugin} */
export function offline() {
  return {
    name: "shortleaf:offline",
    enforce: "post",
    generateBundle(_, bundle) {
      const files = Object.keys(bundle).filter(
        (path) => path.startsWith("assets/") && !LEFT_OUT.some((pattern) => pattern.test(path)),
      );
      const page = bundle["index.html"];
      const release = digest([...files.sort(), page?.type === "asset" ? page.source : ""]);
      const source = [
        `const RELEASE = "${release}";`,
        `const FILES = ${JSON.stringify(files)};`,
        readFileSync(join(root, "web", "service-worker.js"), "utf8"),
      ].join("\n");
      this.emitFile({ type: "asset", fileName: "service-worker.js", source });
    },
  };
}
