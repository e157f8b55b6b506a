// The user's work as plain data, for links and storage, and the way back from it.

import { batch, computed } from "@preact/signals";
import { messageOf } from "../engine";
import { choicesFor } from "./examples";
import { extras } from "./linked";
import { cancelReading, close, open } from "./opening";
import { search } from "./search";
import { checkOf, choicesFromText, choicesToText, inForce, settingsOf } from "./settings";
import * as store from "./store";
import type { Source } from "./types";

export interface Snapshot {
  /** To restore an example, `files` and `options` may be empty. */
  source: Source | null;
  /** The settings and the check that differ from their defaults, or the example's, by name. */
  choices: Record<string, string>;
  /** With it, the search is repeated exactly. */
  work: number | null;
  view: string;
  lesson: string | null;
  /** The values of `linked` that differ from their defaults. */
  extras: Record<string, string>;
}

export const snapshot = computed<Snapshot>(() => ({
  source: store.source.value,
  choices: choicesToText(
    { ...store.settings.value, ...store.check.value },
    choicesFor(store.source.value?.example),
  ),
  work: store.work.value,
  view: store.view.value,
  lesson: store.lesson.value,
  extras: extras.value,
}));

/** Redoes only what differs from the present. On a fault it shows a message and returns false. */
export async function restore(wanted: Snapshot): Promise<boolean> {
  try {
    const usual = choicesFor(wanted.source?.example);
    const given = choicesFromText(wanted.choices, usual);
    const choices = { ...given, ...inForce(settingsOf(given)) };
    const before = snapshot.peek();
    batch(() => {
      store.view.value = wanted.view;
      store.lesson.value = wanted.lesson;
      extras.value = wanted.extras;
    });
    if (!wanted.source) {
      if (wanted.lesson === null) close();
      return true;
    }
    const repeated =
      same(choicesToText(choices, usual), before.choices) && wanted.work === before.work;
    const { files, test, options } = wanted.source;
    const present = before.source;
    const sameSource =
      present?.files === files && present.test === test && same(present.options, options);
    if (!sameSource)
      return await open(wanted.source, { choices, work: wanted.work, extras: wanted.extras });
    cancelReading();
    if (repeated) return true;
    batch(() => {
      store.settings.value = settingsOf(choices);
      store.check.value = checkOf(choices);
      store.work.value = wanted.work;
      void search();
    });
    return true;
  } catch (error) {
    store.fault.value = messageOf(error);
    return false;
  }
}

const same = (a: object, b: object) => JSON.stringify(a) === JSON.stringify(b);
