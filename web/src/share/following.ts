// From the page's state to a Link, and from a Link back to that state.

import { computed } from "@preact/signals";
import { restore, setCheck, setSettings, settingsOf, snapshot, source } from "../state";
import { exampleNamed } from "../state/examples";
import { checkOf, choicesFromText } from "../state/settings";
import type { Source } from "../state/types";
import type { Link } from "./link";
import { filesAt, placeOf } from "./places";

/** All of the user's work, private parts included. */
export const presentLink = computed<Link>(() => {
  const { source, ...state } = snapshot.value;
  const example = exampleNamed(source?.example);
  const { target, ...read } = source?.options ?? {};
  return {
    ...state,
    example: example?.id ?? null,
    files: source && !example ? placeOf(source.files) : null,
    test: source && placeOf(source.test),
    options: target === example?.target ? read : { target, ...read },
  };
});

/** Says whether the state was restored; if not, the page shows why. */
export async function follow(link: Link, signal: AbortSignal): Promise<boolean> {
  const choices = choicesFromText(link.choices);
  const wanted = await sourceOf(link);
  if (signal.aborted || !(await restore({ ...link, source: wanted }))) return false;
  if (!wanted && link.lesson === null) {
    // The settings of a link without a table wait for the reader's own.
    setSettings(settingsOf(choices));
    setCheck(checkOf(choices));
  }
  return true;
}

/** Reuses what it can of the present source, so that Back and Forward redo little. */
async function sourceOf(link: Link): Promise<Source | null> {
  const { example } = link;
  if (example === null && !link.files) return null;
  const present = source.peek()?.example === example ? source.peek() : null;
  const test = await filesAt(link.test, present?.test);
  if (example === null) {
    return {
      example,
      files: await filesAt(link.files, present?.files),
      test,
      options: link.options,
    };
  }
  const options = { target: exampleNamed(example)?.target, ...link.options };
  return { example, files: present?.files ?? [], test, options };
}
