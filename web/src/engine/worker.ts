// The worker: boots Python, then runs the page's jobs in short slices, taking turns among them.

import type { PyProxy } from "pyodide/ffi";
import { boot, install } from "./boot";
import { messageOf } from "./errors";
import type { Args, Reply, Request, Runtime, Slice } from "./protocol";

/** Stop waits for one slice at most, plus the step that overran it. */
const SLICE_SECONDS = 0.01;
const NOT_SUPPLIED = "A library that this needs could not be downloaded. Try again when online.";

interface Python {
  newJob: (name: string, args: Args) => PyProxy;
  /** Returns nothing for a module that the site does not offer. */
  supply: (module: string) => Promise<void> | undefined;
}

let python: Python;
/** The jobs that may go on, each with its Python side. */
const jobs = new Map<number, PyProxy>();

const reply = (message: Reply) => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  // Python reports its own errors in a slice, so whatever arrives here is fatal.
  handle(data).catch((error) => reply({ kind: "died", message: messageOf(error) }));
});

async function handle(request: Request) {
  if (request.kind === "boot") {
    python = await startPython(request.runtime, request.site);
    reply({ kind: "ready", lock: await holdLock() });
  } else if (request.kind === "start") {
    await run(request.job, request.name, request.args);
  } else {
    close(request.job);
    reply({ kind: "stopped", job: request.job });
  }
}

async function startPython(runtime: Runtime, site: string): Promise<Python> {
  const pyodide = await boot(runtime, site, (progress) => reply({ kind: "loading", progress }));
  const makeJob = pyodide.runPython(`
    from functools import partial
    from pyodide.ffi import jsnull
    from shortleaf.bridge.dispatch import Job
    partial(Job, null=jsnull)
  `);
  const installs = new Map<string, Promise<void>>();
  return {
    newJob(name, args) {
      const converted = pyodide.toPy(args);
      try {
        return makeJob(name, converted);
      } finally {
        converted.destroy();
      }
    },
    supply(module) {
      const path = runtime.onDemand[module];
      if (path && !installs.has(module)) {
        const installing = install(pyodide, new URL(path, site), new URL(runtime.installer, site));
        installs.set(module, installing);
        installing.catch(() => installs.delete(module));
      }
      return installs.get(module);
    },
  };
}

/** A job that misses a module starts again once it is `supplied`. */
async function run(job: number, name: string, args: Args, supplied = ""): Promise<void> {
  const work = python.newJob(name, args);
  jobs.set(job, work);
  while (jobs.has(job)) {
    let slice = advance(work);
    const missing = slice.state === "failed" && slice.missing !== supplied && slice.missing;
    const installing = missing && python.supply(missing);
    if (installing) {
      const installed = await installing.then(() => true, console.error);
      if (installed) return close(job) ? run(job, name, args, missing) : undefined;
      slice = { state: "refused", message: NOT_SUPPLIED, progress: [] };
    }
    if (slice.state !== "running") close(job);
    if (slice.state !== "running" || slice.progress.length) reply({ kind: "slice", job, slice });
    await nextTurn();
  }
}

function advance(work: PyProxy): Slice {
  const slice: PyProxy = work.advance(SLICE_SECONDS);
  try {
    return slice.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
  } finally {
    slice.destroy();
  }
}

/** Returns whether the job was still open. */
function close(job: number) {
  const work = jobs.get(job);
  work?.close();
  work?.destroy();
  return jobs.delete(job);
}

const turns = new MessageChannel();
const waiting: (() => void)[] = [];
turns.port1.onmessage = () => waiting.shift()?.();

/** Lets messages in. A timer would do, but browsers stretch repeated timers to 4 ms or more. */
function nextTurn() {
  turns.port2.postMessage(null);
  return new Promise<void>((resolve) => waiting.push(resolve));
}

/** No event tells a page that its worker was killed, but the worker's locks are then released. */
async function holdLock() {
  if (!navigator.locks) return null; // absent on plain http
  const name = crypto.randomUUID();
  return new Promise<string>((held) => {
    navigator.locks.request(name, () => new Promise(() => held(name)));
  });
}
