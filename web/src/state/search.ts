// Runs the search for the present table and settings, and shows each better tree as it is found.

import { batch } from "@preact/signals";
import { clearScores, dropScoringAhead, score, scoreAhead, stopScoring } from "./scoring";
import { ask, askStepped, explain } from "./session";
import { inForce, type Settings } from "./settings";
import { awaited, dataset, fault, result, searching, settings, standing, work } from "./store";
import type { Result, Searched, Standing } from "./types";

const LEAST_PAUSE_MS = 200;

/** The latest search. Its answers count only for as long as it is the latest. */
let latest = new AbortController();

export function setSettings(patch: Partial<Settings>): void {
  batch(() => {
    settings.value = inForce({ ...settings.value, ...patch });
    work.value = null;
    fault.value = null;
  });
  void search();
}

export const searchLonger = () => search({ longer: true });

/** Ends the search and keeps its best tree. */
export function stop(): void {
  searching.value = false;
  latest.abort();
  dropScoringAhead();
}

/** Ends the search and drops whatever it has yet to report. */
export function abandonSearch(): void {
  stop();
  awaited.value = false;
  latest = new AbortController();
}

/** Makes a finished result for the present table the current one, with its settings. */
export function showResult(shown: Result): void {
  abandonSearch();
  batch(() => {
    settings.value = shown.settings;
    result.value = shown;
    standing.value = null;
    work.value = shown.report.work || null;
  });
  void score();
}

/** Searches up to `work` if that is set, and otherwise as the settings say. */
export async function search({ longer = false } = {}): Promise<void> {
  if (!dataset.value) return;
  abandonSearch();
  const mine = latest;
  const shown = longer ? (result.value?.report.work ?? 0) : work.value;
  batch(() => {
    searching.value = true;
    awaited.value = true;
    stopScoring();
  });
  try {
    const args = { settings: settings.value, work: shown, longer };
    const usual = !longer && shown === null && args.settings.seconds === null;
    if (usual) scoreAhead(args.settings);
    const onProgress = follower(mine.signal, shown ?? 0);
    await askStepped<null, Standing>("search.run", args, { signal: mine.signal, onProgress }).catch(
      (error) => {
        if (!mine.signal.aborted) throw error;
      },
    );
    if (mine !== latest) return;
    const stopped = mine.signal.aborted;
    mine.abort();
    const searched = await ask<Searched | null>("search.best", { settings: args.settings });
    if (mine !== latest) return;
    batch(() => {
      searching.value = false;
      awaited.value = false;
      if (!searched) return;
      show(searched);
      work.value = usual && !stopped ? null : searched.standing.work;
    });
    if (searched) await score();
  } catch (error) {
    if (mine !== latest) return;
    stop();
    awaited.value = false;
    fault.value = explain(error, () => mine === latest && search({ longer }));
  }
}

function show(searched: Searched): void {
  const old = result.value;
  const same = old && JSON.stringify(old.tree) === JSON.stringify(searched.result.tree);
  batch(() => {
    // An unchanged tree keeps its identity, and with it the selection and what is folded.
    result.value = same ? { ...searched.result, tree: old.tree } : searched.result;
    standing.value = searched.standing;
    clearScores();
  });
}

/** Fetches the tree when it has changed, but spends at most a fifth of the time on that. */
function follower(signal: AbortSignal, from: number): (progress: Standing) => void {
  let revision = 0; // the single leaf that every search starts from is not worth showing
  let notBefore = 0;
  return async (progress) => {
    if (signal.aborted || progress.work < from) return; // a fresh worker is catching up
    standing.value = progress;
    const start = performance.now();
    if (progress.revision === revision || start < notBefore) return;
    revision = progress.revision;
    notBefore = Number.POSITIVE_INFINITY;
    const args = { settings: settings.value };
    const searched = await ask<Searched | null>("search.best", args).catch(() => null);
    if (searched && !signal.aborted) show(searched);
    const end = performance.now();
    notBefore = end + Math.max(LEAST_PAUSE_MS, 4 * (end - start));
  };
}
