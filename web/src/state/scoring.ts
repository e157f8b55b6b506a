// Keeps the scores of the current result, from rows that its fits never saw.

import { batch } from "@preact/signals";
import { hasCoreToSpare } from "./pool";
import { explain } from "./session";
import type { Check, Settings } from "./settings";
import * as store from "./store";
import { type Trials, trialsOf } from "./trials";

let latest: Trials | null = null;
/** Begun beside the search that is running. They are of use only if it runs its course. */
let ahead: Trials | null = null;

export function scoreAhead(settings: Settings): void {
  ahead = hasCoreToSpare() ? trialsOf(settings, null) : null;
  void ahead?.startAhead();
}

export function dropScoringAhead(): void {
  ahead?.stop();
  ahead = null;
}

export function setCheck(patch: Partial<Check>): void {
  store.check.value = { ...store.check.value, ...patch };
  if (!store.awaited.value) void score();
}

/** Keeps the scores of the folds that are complete. */
export function stopScoring(): void {
  latest?.stop();
  store.scoring.value = null;
}

export function clearScores(): void {
  batch(() => {
    stopScoring();
    store.scores.value = null;
    store.scoringFault.value = null;
  });
  latest = null;
}

/** Scores the current result. Nothing shows before all folds are in, unless it is stopped. */
export async function score(): Promise<void> {
  clearScores();
  const result = store.result.value;
  if (!result || (!store.dataset.value && !store.testRows.value)) return;
  if (store.standing.value?.ready === false && result.leaves === 1) {
    store.scoringFault.value = "The search was stopped before its first tree.";
    return;
  }
  if (ahead?.check !== store.check.value) dropScoringAhead();
  const mine = ahead ?? trialsOf(result.settings, store.work.value);
  [latest, ahead] = [mine, null];
  store.scoring.value = mine.done;
  try {
    const scores = await mine.finish(result.model);
    if (mine === latest) store.scores.value = scores;
  } catch (error) {
    if (mine === latest)
      store.scoringFault.value = explain(error, () => mine === latest && score());
  }
  if (mine === latest) stopScoring();
}
