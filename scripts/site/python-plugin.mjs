// The Vite plugin that puts Python on the site, and tells the page where (`virtual:runtime`).

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { digest } from "../lib/cached.mjs";
import { pyodideFolder } from "../lib/paths.mjs";
import { engineArchive, sourceFolder } from "./engine.mjs";
import { runtimeFolder } from "./runtime.mjs";

const MODULE = "\0virtual:runtime";

/**
 * @param {boolean} release
 * @returns {import("vite").Plugin}
 */
export function python(release) {
  /** @type {Map<string, Uint8Array>} */
  let files = new Map();
  return {
    name: "shortleaf:python",
    resolveId: (id) => (id === MODULE.slice(1) ? MODULE : null),

    async load(id) {
      if (id !== MODULE) return null;
      const site = await pythonFiles(release);
      files = site.files;
      return `export default ${JSON.stringify(site.runtime)}`;
    },

    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    },

    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const bytes = files.get(request.url?.slice(1).split("?")[0] ?? "");
        if (!bytes) return next();
        if (request.url?.includes(".mjs")) response.setHeader("Content-Type", "text/javascript");
        response.end(bytes);
      });
      server.watcher.add(sourceFolder).on("all", (_, path) => {
        const module = server.moduleGraph.getModuleById(MODULE);
        if (module && path.endsWith(".py")) server.reloadModule(module);
      });
    },
  };
}

/** @param {boolean} release */
async function pythonFiles(release) {
  const built = await runtimeFolder();
  const folder = `assets/${basename(built)}/`;
  /** @type {Map<string, Uint8Array>} */
  const files = new Map(
    readdirSync(built).map((name) => [folder + name, readFileSync(join(built, name))]),
  );
  const engine = await engineArchive(release);
  const enginePath = `assets/engine-${digest([engine])}.bin`;
  files.set(enginePath, engine);

  const sized = (/** @type {string} */ path) => ({ path, size: files.get(path)?.length ?? 0 });
  const wheel = (/** @type {string} */ name) =>
    [...files.keys()].find((path) => path.startsWith(`${folder}${name}-`)) ?? "";
  const { info } = JSON.parse(readFileSync(join(pyodideFolder, "pyodide-lock.json"), "utf8"));
  /** @type {import("../../web/src/engine/protocol").Runtime} */
  const runtime = {
    folder,
    packed: {
      wasm: sized(`${folder}wasm.bin`),
      stdlib: sized(`${folder}stdlib.bin`),
      packages: sized(`${folder}packages.bin`),
      engine: sized(enginePath),
    },
    installer: wheel("micropip"),
    onDemand: {
      python_calamine: wheel("python_calamine"),
      "numpy.random": `${folder}numpy-random.bin`,
    },
    lockfile: JSON.stringify({ info, packages: {} }),
  };
  return { files, runtime };
}
