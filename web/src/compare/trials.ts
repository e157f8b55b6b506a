// Fits and scores whatever is pinned, one after another, and remembers it for the present table.

import { computed, signal } from "@preact/signals";
import { EngineLost, messageOf } from "../engine";
import { askStepped, check, type Result, type Scores, source, trialsOf } from "../state";
import { nameOf } from "./naming";
import type { Pin } from "./pins";

export interface Findings {
  result?: Result | undefined;
  scores?: Scores | undefined;
  fault?: string | undefined;
}

// Each store is replaced by an empty one when what it depends on changes.
const fitted = computed(() => {
  source.value;
  return signal<Record<string, Findings>>({});
});
const scored = computed(() => {
  source.value;
  check.value;
  return signal<Record<string, Findings>>({});
});

export const activity = signal<{ text: string; done: number } | null>(null);

export function findingsOf({ id }: Pin): Findings {
  return { ...fitted.value.value[id], ...scored.value.value[id] };
}

/** Saves the engine from repeating what the page already has. */
export function remember({ id }: Pin, result: Result, scores: Scores | null): void {
  fitted.value.value = { ...fitted.value.value, [id]: { result } };
  if (scores && scores.parts === scores.of_parts) {
    scored.value.value = { ...scored.value.value, [id]: { scores } };
  }
}

export function isComplete(pin: Pin): boolean {
  const { scores, fault } = findingsOf(pin);
  return Boolean(scores || fault);
}

async function scoresOf(
  { settings, work }: Pin,
  { model }: Result,
  { signal, onProgress }: { signal: AbortSignal; onProgress: (done: number) => void },
) {
  const trials = trialsOf(settings, work);
  signal.addEventListener("abort", trials.stop);
  return (await trials.finish(model).finally(trials.done.subscribe(onProgress))) ?? undefined;
}

/** All trees first, since they come sooner than their scores. */
export async function complete(pins: readonly Pin[], signal: AbortSignal): Promise<void> {
  const tasks = [
    ...pins.filter((pin) => !findingsOf(pin).result).map((pin) => ({ pin, verb: "Fitting" })),
    ...pins.map((pin) => ({ pin, verb: "Scoring" })),
  ].filter(({ pin }) => !isComplete(pin));

  for (const [index, { pin, verb }] of tasks.entries()) {
    if (isComplete(pin)) continue;
    const { settings, work } = pin;
    const text = `${verb}: ${nameOf(settings).title}`;
    const onProgress = (share: number) => {
      if (!signal.aborted) activity.value = { text, done: (index + share) / tasks.length };
    };
    onProgress(0);
    const { result } = findingsOf(pin);
    const store = result ? scored.value : fitted.value;
    let found: Findings;
    try {
      const options = { signal, onProgress };
      found = result
        ? { scores: await scoresOf(pin, result, options) }
        : { result: await askStepped<Result>("comparing.fit", { settings, work }, options) };
    } catch (error) {
      if (error instanceof EngineLost) break; // "Continue" takes it up again
      found = { fault: messageOf(error) };
    }
    if (signal.aborted) return;
    store.value = { ...store.value, [pin.id]: found };
  }
  if (!signal.aborted) activity.value = null;
}
