// Starts Python in the worker, from the files that scripts/site/runtime.mjs prepared.

import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
import { download, downloadPacked } from "./download";
import { kept } from "./kept";
import type { Runtime } from "./protocol";

const SITE_PACKAGES = "/lib/python3.14/site-packages";
/** The part of the progress bar that the download fills; starting Python fills the rest. */
const DOWNLOAD_SHARE = 0.9;

export async function boot(runtime: Runtime, site: string, onProgress: (part: number) => void) {
  const total = Object.values(runtime.packed).reduce((sum, file) => sum + file.size, 0);
  const received: Record<string, number> = {};
  const read = async (name: keyof Runtime["packed"]) => {
    const { path, size } = runtime.packed[name];
    const reach = (bytes: number) => {
      received[name] = bytes;
      onProgress((DOWNLOAD_SHARE * Object.values(received).reduce((a, b) => a + b)) / total);
    };
    const url = new URL(path, site);
    const get = () => downloadPacked(url, reach);
    const bytes = await (path.startsWith(runtime.folder) ? kept(site, url, get) : get());
    reach(size);
    return new Uint8Array(bytes);
  };

  const [pyodide, ...archives] = await Promise.all([
    startInterpreter(runtime, site, read("wasm"), read("stdlib")),
    read("packages"),
    read("engine"),
  ]);
  for (const archive of archives) unpack(pyodide, archive);
  return pyodide;
}

type Bytes = Promise<Uint8Array<ArrayBuffer>>;

async function startInterpreter(runtime: Runtime, site: string, wasm: Bytes, stdlib: Bytes) {
  // Pyodide can only fetch these two itself, and does not report a failure, so that is left to
  // the Promise.all below.
  const supplied = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": stdlib };
  const { fetch } = globalThis;
  globalThis.fetch = async (url, options) => {
    const bytes = Object.entries(supplied).find(([name]) => String(url).endsWith(name))?.[1];
    if (!bytes) return fetch(url, options);
    const body = await new Promise<BodyInit>((resolve) => bytes.then(resolve, () => {}));
    return new Response(body, { headers: { "Content-Type": "application/wasm" } });
  };
  const folder = new URL(runtime.folder, site).href;
  try {
    const [pyodide] = await Promise.all([
      // Without packageBaseUrl, Pyodide would turn to a public CDN.
      loadPyodide({ indexURL: folder, packageBaseUrl: folder, lockFileContents: runtime.lockfile }),
      wasm,
      stdlib,
    ]);
    return pyodide;
  } finally {
    globalThis.fetch = fetch;
  }
}

/** Unpacking here is several times faster than in Python. */
function unpack({ FS }: PyodideAPI, archive: Uint8Array) {
  for (const [name, bytes] of Object.entries(unzipSync(archive))) {
    const path = `${SITE_PACKAGES}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

/** Adds one of the runtime's `onDemand` files. A wheel needs micropip, which is fetched with it. */
export async function install(pyodide: PyodideAPI, file: URL, installer: URL) {
  const isWheel = file.pathname.endsWith(".whl");
  const archive = isWheel ? (await download(installer)).arrayBuffer() : downloadPacked(file);
  unpack(pyodide, new Uint8Array(await archive));
  pyodide.pyimport("importlib").invalidate_caches();
  if (isWheel) await pyodide.pyimport("micropip").install.callKwargs(file.href, { deps: false });
}
