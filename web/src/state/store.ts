// Everything that the page knows. Views read these signals, and change them through the actions
// in opening.ts, search.ts and scoring.ts. A result always belongs to the present source.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { checkOf, settingsOf } from "./settings";
import type { Dataset, Insight, Result, Scores, Source, Standing } from "./types";

export const source = signal<Source | null>(null);
/** Null where the source is a model file. */
export const dataset = signal<Dataset | null>(null);
export const testRows = signal(0);
/** The file that is being read, and how much of it is done. */
export const reading = signal<{ name: string; done: number | null } | null>(null);

export const settings = signal(settingsOf({}));
export const check = signal(checkOf({}));

export const result = signal<Result | null>(null);
export const standing = signal<Standing | null>(null);
export const searching = signal(false);
/** From a search's start until its last tree is in, which is a moment after Stop. */
export const awaited = signal(false);
/** Whether the result is about to change. */
export const busy = computed(() => awaited.value || reading.value !== null);
/** The work that gave the result, where that is not what the settings alone would do. */
export const work = signal<number | null>(null);

/** For the model named, or why it could not be had. */
export const insight = signal<{ model: string; found: Insight | string } | null>(null);

export const scores = signal<Scores | null>(null);
/** How much of the scoring is done, while it runs. */
export const scoring = signal<ReadonlySignal<number> | null>(null);
export const scoringFault = signal<string | null>(null);

export const view = signal("tree");
/** A lesson's id, "" for the list of lessons, or null in the workbench. */
export const lesson = signal<string | null>(null);

/** A message that stays above the work until it is dismissed or mended. */
export const fault = signal<string | null>(null);
/** The files that a fault is about, where they may be read in another way. */
export const refused = signal<{ source: Source; fault: string } | null>(null);
