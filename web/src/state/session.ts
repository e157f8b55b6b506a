// Calls that need the user's table. A worker holds nothing that the page cannot give it again, so
// a fresh one, in the pool or after a crash, is simply sent the source before its first call.

import { signal } from "@preact/signals";
import { type Engine, EngineLost, engine, messageOf, type RunOptions } from "../engine";
import { source } from "./store";
import type { Opened, Source } from "./types";

type Args = Record<string, unknown>;

const held = new WeakMap<Engine, { source: Source; ready: Promise<unknown> }>();
let tickets = 0;

/** Reads a source without disturbing the worker's present one, until `adopt` is called. */
export async function read(next: Source, options: RunOptions<number> = {}, worker = engine) {
  const ticket = ++tickets;
  const args = { ticket, files: next.files, test: next.test, options: next.options };
  const opened = await worker.run<Opened, number>("session.read", args, options);
  const adopt = () => worker.call("session.adopt", { ticket });
  return { opened, adopt };
}

export function hold(next: Source, ready: Promise<unknown>, worker = engine): void {
  const holding = { source: next, ready };
  held.set(worker, holding);
  ready.catch(() => held.get(worker) === holding && held.delete(worker));
}

engine.status.subscribe((status) => {
  if (status.stage === "failed" && status.during === "work") held.delete(engine);
});

export const restarts = signal(0);
const interrupted: (() => unknown)[] = [];

/** The message for a failure, or null if the worker was lost: `again` then runs once it is back. */
export function explain(error: unknown, again: () => unknown): string | null {
  if (!(error instanceof EngineLost)) return messageOf(error);
  interrupted.push(again);
  return null;
}

/** After the worker was restarted: takes up whatever it had not finished. */
export function replay(): void {
  restarts.value++;
  for (const again of interrupted.splice(0)) again();
}

export async function prepare(worker: Engine): Promise<void> {
  const wanted = source.peek();
  if (!wanted) return;
  if (held.get(worker)?.source !== wanted) {
    const adopted = read(wanted, {}, worker).then(
      ({ adopt }) => source.peek() === wanted && adopt(),
    );
    hold(wanted, adopted, worker);
  }
  await held.get(worker)?.ready;
}

/** Like `engine.call`, once the worker holds the table. */
export async function ask<T>(name: string, args: Args = {}): Promise<T> {
  await prepare(engine);
  return engine.call<T>(name, args);
}

/** Like `engine.run`, once the worker holds the table. */
export async function askStepped<T, P = number>(
  name: string,
  args: Args,
  options: RunOptions<P> = {},
  worker = engine,
): Promise<T> {
  await prepare(worker);
  options.signal?.throwIfAborted();
  return worker.run<T, P>(name, args, options);
}
