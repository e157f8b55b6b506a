// What is pinned for comparison. A pin is only its settings and its work, from which the engine
// makes the same tree again, so pins travel in links and outlast a reload.

import { computed } from "@preact/signals";
import { linked, METHODS, type Settings, settingsOf } from "../state";
import { checkOf, choicesFromText, choicesToText, inForce } from "../state/settings";

export const MOST_PINS = 12;

export interface Pin {
  /** The pin as text, such as "method=gain&work=1200". */
  id: string;
  settings: Settings;
  work: number | null;
}

const listed = linked("pins", "");

export const pins = computed(() =>
  [...new Set(listed.value.split(";"))].slice(0, MOST_PINS).flatMap(readPin),
);

export function pinOf(settings: Settings, work: number | null): Pin {
  const texts = { method: settings.method, ...choicesToText({ ...settings, ...checkOf({}) }) };
  const id = new URLSearchParams(work === null ? texts : { ...texts, work: String(work) });
  return { id: id.toString(), settings, work };
}

/** Every learner, under those of the present settings that mean the same to all. */
export function allLearners({ max_depth, effort, balanced, edition }: Settings): Pin[] {
  const learners = [...METHODS.map(({ value }) => ({ method: value })), { average: true }];
  const common = { max_depth, effort: effort ?? 1, balanced, edition };
  return learners.map((given) => pinOf(inForce(settingsOf({ ...common, ...given })), null));
}

export function setPins(next: readonly Pin[]): void {
  listed.value = [...new Set(next.map(({ id }) => id))].join(";");
}

/** A pin that a link has garbled is dropped. */
function readPin(id: string): Pin[] {
  const texts = Object.fromEntries(new URLSearchParams(id));
  const work = texts.work === undefined ? null : Number(texts.work);
  if (!id || (work !== null && !(Number.isSafeInteger(work) && work >= 0))) return [];
  try {
    return [pinOf(inForce(settingsOf(choicesFromText(texts))), work)];
  } catch {
    return [];
  }
}
