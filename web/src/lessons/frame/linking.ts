// A lesson's state travels in its link. Whatever a link holds, these give a value that is in range.

import { linked } from "../../state";

export interface Kept<T> {
  value: T;
}

function kept<T>(key: string, initial: T, read: (text: string) => T | undefined): Kept<T> {
  const text = linked(`lesson.${key}`, String(initial));
  return {
    get value() {
      return read(text.value) ?? initial;
    },
    set value(next) {
      text.value = String(next);
    },
  };
}

export const keptText = (key: string, initial: string, valid: RegExp) =>
  kept(key, initial, (text) => (valid.test(text) ? text : undefined));

export const keptChoice = <T extends string>(key: string, choices: readonly [T, ...T[]]) =>
  kept(key, choices[0], (text) => choices.find((choice) => choice === text));

/** A whole number from `min` to `max`. */
export const keptNumber = (key: string, initial: number, min: number, max: number) =>
  kept(key, initial, (text) =>
    /^\d+$/.test(text) ? Math.min(Math.max(Number(text), min), max) : undefined,
  );

export const MOST_SEED = 999_999;

export const keptSeed = (initial: number) => keptNumber("seed", initial, 0, MOST_SEED);

export const set =
  <T>(state: Kept<T>, next: T) =>
  () => {
    state.value = next;
  };
