// Fits a method on parts of the table and tests it on the rest, spread over a few workers.

import { signal } from "@preact/signals";
import { engine } from "../engine";
import { sum } from "../kit/format";
import { helpers } from "./pool";
import { ask, askStepped } from "./session";
import type { Settings } from "./settings";
import * as store from "./store";
import type { CheckKind, Scores } from "./types";

export type Trials = ReturnType<typeof trialsOf>;

/** The trials that the present check calls for. `work` overrules the settings' budget for a fit. */
export function trialsOf(settings: Settings, work: number | null) {
  const check = store.check.peek();
  const stopping = new AbortController();
  const done = signal(0);
  const shares: number[] = [];
  const waiting: number[] = [];
  const finished: unknown[] = [];
  let pool: ReturnType<typeof helpers> | undefined;

  const planned = ask<{ kind: CheckKind; parts: number }>("scoring.plan", { check }).then(
    ({ kind, parts }) => {
      for (let part = 0; part < parts && kind !== "test"; part++) {
        waiting.push(part);
        shares.push(0);
      }
    },
  );

  async function runTrial(part: number, worker = engine) {
    const onProgress = (share: number) => {
      shares[part] = share;
      done.value = sum(shares) / shares.length;
    };
    const options = { signal: stopping.signal, onProgress };
    finished.push(
      await askStepped("scoring.trial", { settings, check, part, work }, options, worker),
    );
    onProgress(1);
  }

  async function takeTrials(worker = engine) {
    for (let part = waiting.shift(); part !== undefined; part = waiting.shift()) {
      await runTrial(part, worker).catch((error) => {
        waiting.push(part);
        throw error;
      });
    }
  }

  return {
    check,
    /** From 0 to 1. */
    done,

    /** Begins on helpers alone, while the main worker has a search to do. */
    async startAhead(): Promise<void> {
      await planned.catch(() => {}); // `finish` reports it
      if (!stopping.signal.aborted) pool ??= helpers(waiting.length, takeTrials);
    },

    /** With a test file, `model` is what is scored. If stopped, scores the complete folds. */
    async finish(model: string): Promise<Scores | null> {
      await planned;
      if (!shares.length) return ask<Scores>("scoring.on_test_file", { model });
      pool ??= helpers(waiting.length - 1, takeTrials);
      try {
        await takeTrials().finally(pool.dismiss);
        await takeTrials(); // any that a helper dropped
      } catch (error) {
        if (!stopping.signal.aborted) throw error;
      }
      return finished.length ? ask<Scores>("scoring.summarise", { check, trials: finished }) : null;
    },

    stop(): void {
      stopping.abort();
      void pool?.dismiss();
    },
  };
}
