// The messages between the page and a worker.

/** What the build says about the files of the Python runtime. Paths start at the site's root. */
export interface Runtime {
  folder: string;
  /** Gzipped by the build, so that a host that does not compress sends no more. */
  packed: Record<"wasm" | "stdlib" | "packages" | "engine", { path: string; size: number }>;
  installer: string;
  /** Modules that are installed on first use, each from a wheel or a packed archive. */
  onDemand: Record<string, string>;
  lockfile: string;
}

export type Args = Record<string, unknown>;

export type Request =
  | { kind: "boot"; runtime: Runtime; site: string }
  | { kind: "start"; job: number; name: string; args: Args }
  | { kind: "stop"; job: number };

/** One slice of a job, as `Job.advance` in bridge/dispatch.py reports it. */
export type Slice = { progress: unknown[] } & (
  | { state: "running" }
  | { state: "done"; value: unknown }
  | { state: "refused"; message: string }
  | { state: "failed"; message: string; trace: string; missing: string | null }
);

export type Reply =
  | { kind: "loading"; progress: number }
  | { kind: "ready"; lock: string | null }
  | { kind: "slice"; job: number; slice: Slice }
  | { kind: "stopped"; job: number }
  | { kind: "died"; message: string };
