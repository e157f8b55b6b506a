// The settings' defaults, their checks and their text in a link, all read from the one table.

import { numberFault } from "../kit/fields";
import {
  CHECK,
  type Check,
  type Choices,
  type Control,
  ROWS,
  type Row,
  SETTINGS,
  type Settings,
} from "./settingsTable";

export * from "./settingsTable";

export const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T)[];

/** The values of one table's keys, each from `given` or else its default. */
function valuesOf<T>(table: { [Key in keyof T]: Row<T[Key]> }, given: Partial<T>): T {
  const entries = keysOf(table).map((key) => [
    key,
    given[key] === undefined ? table[key].initial : given[key],
  ]);
  return Object.fromEntries(entries) as T;
}

export const settingsOf = (given: Partial<Settings>) => valuesOf<Settings>(SETTINGS, given);
export const checkOf = (given: Partial<Check>) => valuesOf<Check>(CHECK, given);

export const DEFAULTS: Choices = { ...settingsOf({}), ...checkOf({}) };

/** A setting that the method does not offer goes back to its default, so none acts unseen. */
export function inForce(settings: Settings): Settings {
  const offered = keysOf(SETTINGS).filter((key) => SETTINGS[key].applies?.(settings) ?? true);
  return settingsOf(Object.fromEntries(offered.map((key) => [key, settings[key]])));
}

export const toText = (value: unknown) => String(value ?? "");

/** What is wrong with a text as a control's value, if anything. */
export function faultOf(control: Control, text: string): string | null {
  if (control.kind === "switch") return /^(true|false)$/.test(text) ? null : "Give true or false.";
  if (control.kind === "number") {
    const allowed = text.trim() === "" ? control.blank : control.words?.includes(text.trim());
    return allowed ? null : numberFault(text, control);
  }
  const values = control.options.map((option) => option.value);
  const given = control.kind === "several" ? listOf(text) : [text];
  return given.every((value) => values.includes(value))
    ? null
    : `Choose from ${values.join(", ")}.`;
}

/** The value of a text that has no fault. */
export function fromText(control: Control, text: string): unknown {
  if (control.kind === "switch") return text === "true";
  if (control.kind === "several") return listOf(text);
  if (control.kind !== "number") return text;
  if (text.trim() === "") return null;
  return control.words?.includes(text.trim()) ? text.trim() : Number(text);
}

const listOf = (text: string) => text.split(",").filter(Boolean);

/** The choices that differ from the usual ones, as text for a link. */
export function choicesToText(choices: Choices, usual = DEFAULTS): Record<string, string> {
  const changed = keysOf(ROWS).filter((key) => toText(choices[key]) !== toText(usual[key]));
  return Object.fromEntries(changed.map((key) => [key, toText(choices[key])]));
}

/** Ignores keys that are not settings, and throws on a value that a setting cannot take. */
export function choicesFromText(texts: Record<string, string>, usual = DEFAULTS): Choices {
  const given: Record<string, unknown> = {};
  for (const key of keysOf(ROWS)) {
    const text = texts[key];
    if (text === undefined) continue;
    const fault = faultOf(ROWS[key], text);
    if (fault) throw new Error(`The setting ${key} cannot be "${text}". ${fault}`);
    given[key] = fromText(ROWS[key], text);
  }
  return { ...usual, ...given };
}
