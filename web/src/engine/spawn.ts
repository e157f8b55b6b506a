import script from "./worker.ts?worker&url";

let loader: string | undefined;

/**
 * A static host can set its Content-Security-Policy only in the page, and a worker loaded from a
 * URL is not bound by that. One loaded from a blob inherits it.
 */
export function spawnWorker() {
  const source = `import ${JSON.stringify(new URL(script, document.baseURI).href)};`;
  loader ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Worker(loader, { type: "module" });
}
