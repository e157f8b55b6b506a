// The page's handle on one Python worker.

import runtime from "virtual:runtime";
import { type ReadonlySignal, signal } from "@preact/signals";
import { EngineError, EngineLost, InputError } from "./errors";
import type { Args, Reply, Request, Slice } from "./protocol";
import { spawnWorker } from "./spawn";

export type EngineStatus =
  | { stage: "idle" }
  /** `progress` runs from 0 to 1. */
  | { stage: "loading"; progress: number }
  | { stage: "ready" }
  | { stage: "failed"; during: "loading" | "work"; message: string };

export interface RunOptions<P> {
  onProgress?: (progress: P) => void;
  signal?: AbortSignal;
}

interface Job {
  request: Request;
  onSlice: (slice: Slice) => void;
  fail: (error: unknown) => void;
}

/** A worker that has not obeyed Stop after this long is given up. */
const PATIENCE_MS = 20_000;

export class Engine {
  readonly #status = signal<EngineStatus>({ stage: "idle" });
  readonly status: ReadonlySignal<EngineStatus> = this.#status;
  readonly #jobs = new Map<number, Job>();
  readonly #watchdogs = new Map<number, ReturnType<typeof setTimeout>>();
  #worker: Worker | null = null;
  #lastJob = 0;
  #rehearsal = new AbortController();
  readonly #patient: boolean;

  /** If loading fails, the calls of a `patient` engine wait for the next `start`. */
  constructor({ patient = false } = {}) {
    this.#patient = patient;
  }

  /** Loads Python, unless it is loaded or loading. After a failure, Python's memory is empty. */
  start() {
    if (this.#worker) return;
    const worker = spawnWorker();
    this.#worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(worker, data);
    worker.onerror = (event) => this.#lose(worker, event.message ?? "its script did not load");
    this.#send({ kind: "boot", runtime, site: new URL(".", document.baseURI).href });
    this.#status.value = { stage: "loading", progress: 0 };
  }

  /** Calls `shortleaf.bridge.<module>.<function>(**args)`. Calls start in the order made. */
  call<T>(name: string, args: Args = {}): Promise<T> {
    return this.run<T, never>(name, args);
  }

  /**
   * Steps a generator function to its end. Aborting rejects at once with an AbortError, and the
   * generator is closed before any later call starts.
   */
  run<T, P = unknown>(name: string, args: Args = {}, options: RunOptions<P> = {}): Promise<T> {
    const { onProgress, signal } = options;
    this.#rehearsal.abort();
    const job = ++this.#lastJob;
    const stop = () => this.#stop(job);
    return new Promise<T>((resolve, fail) => {
      signal?.throwIfAborted();
      const status = this.#status.peek();
      if (status.stage === "failed" && !this.#patient) throw new EngineLost(status.message);

      const onSlice = (slice: Slice) => {
        if (slice.state !== "running") this.#jobs.delete(job);
        for (const progress of slice.progress) if (!signal?.aborted) onProgress?.(progress as P);
        if (slice.state === "done") resolve(slice.value as T);
        if (slice.state === "refused") fail(new InputError(slice.message));
        if (slice.state === "failed") {
          console.error(slice.trace);
          fail(new EngineError(slice.message, slice.trace));
        }
      };
      const request: Request = { kind: "start", job, name, args };
      if (status.stage === "ready") this.#send(request);
      this.#jobs.set(job, { request, onSlice, fail });
      signal?.addEventListener("abort", stop);
      if (status.stage === "idle") this.start();
    }).finally(() => signal?.removeEventListener("abort", stop));
  }

  /** Ends the worker and frees its memory, about 100 MB. A later call starts another. */
  close() {
    this.#end({ stage: "idle" }, aborted());
  }

  #send(request: Request) {
    this.#worker?.postMessage(request);
  }

  #receive(worker: Worker, reply: Reply) {
    if (worker !== this.#worker) return;
    switch (reply.kind) {
      case "loading":
        this.#status.value = { stage: "loading", progress: reply.progress };
        break;
      case "ready":
        if (reply.lock)
          navigator.locks.request(reply.lock, () => this.#lose(worker, "it was ended"));
        for (const { request } of this.#jobs.values()) this.#send(request);
        this.#status.value = { stage: "ready" };
        if (!this.#jobs.size) this.#rehearse();
        break;
      case "slice":
        this.#jobs.get(reply.job)?.onSlice(reply.slice);
        break;
      case "stopped":
        clearTimeout(this.#watchdogs.get(reply.job));
        this.#watchdogs.delete(reply.job);
        break;
      case "died":
        this.#lose(worker, reply.message);
    }
  }

  /** Spends idle time on what would slow the first search. Any call ends it. */
  #rehearse() {
    const rehearsal = new AbortController();
    this.run("rehearsal.rehearse", {}, { signal: rehearsal.signal }).then(
      () => performance.mark("rehearsed"),
      () => {},
    );
    this.#rehearsal = rehearsal;
  }

  #stop(job: number) {
    this.#jobs.get(job)?.fail(aborted());
    const worker = this.#worker;
    if (!this.#jobs.delete(job) || !worker || this.#status.peek().stage !== "ready") return;
    this.#send({ kind: "stop", job });
    const giveUp = () => this.#lose(worker, "it no longer answered");
    this.#watchdogs.set(job, setTimeout(giveUp, PATIENCE_MS));
  }

  #lose(worker: Worker, cause: string) {
    if (worker !== this.#worker) return;
    const during = this.#status.peek().stage === "ready" ? "work" : "loading";
    const message = `The engine ${during === "work" ? "stopped" : "did not load"}: ${cause}.`;
    const waits = this.#patient && during === "loading";
    this.#end({ stage: "failed", during, message }, waits ? null : new EngineLost(message));
  }

  #end(status: EngineStatus, error: Error | null) {
    this.#worker?.terminate();
    this.#worker = null;
    if (error) {
      for (const job of this.#jobs.values()) job.fail(error);
      this.#jobs.clear();
    }
    for (const watchdog of this.#watchdogs.values()) clearTimeout(watchdog);
    this.#watchdogs.clear();
    this.#status.value = status;
  }
}

const aborted = () => new DOMException("The job was stopped", "AbortError");
