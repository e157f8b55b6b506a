// Scores a method on rows that its fits never saw, with the fits spread over a few workers.

import { batch } from "@preact/signals";
import { engine } from "../engine";
import { helpers } from "./pool";
import { ask, askStepped, explain } from "./session";
import type { Check, Settings } from "./settings";
import * as store from "./store";
import type { CheckKind, Scores } from "./types";

interface ScoringOptions {
  signal: AbortSignal;
  /** The budget of each fit, where it is not what the settings say. */
  work?: number | null;
  onProgress?: (done: number) => void;
  /** Called with the scores so far after each fold. */
  onScores?: (scores: Scores) => void;
}

/** Scores on the rows that the present check chooses. With a test file, `model` is what is scored. */
export async function scoresOf(
  settings: Settings,
  model: string,
  { signal, work = null, onProgress, onScores }: ScoringOptions,
): Promise<Scores> {
  const check = store.check.peek();
  const { kind, parts } = await ask<{ kind: CheckKind; parts: number }>("scoring.plan", { check });
  if (kind === "test") return ask<Scores>("scoring.on_test_file", { model });

  const done = new Array<number>(parts).fill(0);
  const waiting = [...done.keys()];
  const outcomes: unknown[] = [];
  const summary = () => ask<Scores>("scoring.summarise", { check, outcomes });

  async function runTrial(part: number, worker = engine) {
    const advance = (share: number) => {
      done[part] = share;
      onProgress?.(done.reduce((total, one) => total + one) / parts);
    };
    const args = { settings, check, part, work };
    outcomes.push(await askStepped("scoring.trial", args, { signal, onProgress: advance }, worker));
    advance(1);
    if (onScores && outcomes.length < parts) onScores(await summary());
  }

  const takeTrials = async (worker = engine) => {
    for (let part = waiting.shift(); part !== undefined; part = waiting.shift()) {
      await runTrial(part, worker).catch((error) => {
        waiting.push(part);
        throw error;
      });
    }
  };
  const pool = helpers(parts - 1, takeTrials);
  await takeTrials().finally(pool.dismiss);
  await takeTrials(); // any that a helper dropped
  return summary();
}

let latest = new AbortController();

export function setCheck(patch: Partial<Check>): void {
  store.check.value = { ...store.check.value, ...patch };
  if (!store.awaited.value) void score();
}

/** Keeps the scores of the folds that are complete. */
export function stopScoring(): void {
  latest.abort();
  store.scoring.value = null;
}

export function clearScores(): void {
  batch(() => {
    stopScoring();
    store.scores.value = null;
    store.scoringFault.value = null;
  });
  latest = new AbortController();
}

/** Scores the current result. */
export async function score(): Promise<void> {
  clearScores();
  const result = store.result.value;
  if (!result || (!store.dataset.value && !store.testRows.value)) return;
  if (store.standing.value?.ready === false) {
    store.scoringFault.value = "The search was stopped before its first tree was complete.";
    return;
  }
  const mine = new AbortController();
  const { signal } = mine;
  latest = mine;
  const whileLatest =
    <T>(target: { value: T }) =>
    (value: T) => {
      if (!signal.aborted) target.value = value;
    };
  const [onScores, onProgress] = [whileLatest(store.scores), whileLatest(store.scoring)];
  onProgress(0);
  try {
    const options = { signal, work: store.work.value, onProgress, onScores };
    onScores(await scoresOf(result.settings, result.model, options));
  } catch (error) {
    whileLatest(store.scoringFault)(explain(error, () => mine === latest && score()));
  }
  if (!signal.aborted) stopScoring();
}
