// The reading switches. A large file takes a while to read again, so a control shows what was
// asked for at once, and the next change builds on it.

import { computed, signal } from "@preact/signals";
import { type Kind, setReadOptions, source } from "../state";

export type Switches = {
  target?: string | null;
  types?: Record<string, Kind>;
  use?: string[];
  ignore?: string[];
  header?: number | null;
  sheet?: string | null;
  separator?: string | null;
  encoding?: string | null;
  missing?: string[];
  not_missing?: string[];
  decimal?: string | null;
  day_first?: boolean | null;
  keep_case?: boolean;
};

const asked = signal<Switches | null>(null);

export const switches = computed((): Switches => ({ ...source.value?.options, ...asked.value }));

export async function change(patch: Switches): Promise<void> {
  const all = { ...asked.value, ...patch };
  asked.value = all;
  await setReadOptions(all);
  if (asked.value === all) asked.value = null;
}

/** For a switch that may rename the columns, so that choices about them no longer apply. */
export const reshape = (patch: Switches) =>
  change({ target: null, types: {}, use: [], ignore: [], ...patch });

export function setUsed(name: string, used: boolean): void {
  const others = (names: string[] = []) => names.filter((other) => other !== name);
  const { use, ignore } = switches.value;
  void change({
    use: used ? [...others(use), name] : others(use),
    ignore: used ? others(ignore) : [...others(ignore), name],
  });
}

export const setKind = (name: string, kind: Kind) =>
  change({ types: { ...switches.value.types, [name]: kind } });
