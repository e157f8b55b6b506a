// The tables that ship with the page. The build solves each one, so it shows before Python loads.

import solvedUrls from "virtual:solved";
import catalogue from "../../examples/catalogue.json";
import { choicesFromText } from "./settings";
import type { Solved, Source } from "./types";

export const EXAMPLES = catalogue;

export type Example = (typeof EXAMPLES)[number];

const URLS = import.meta.glob<string>("../../examples/*.csv", {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

export const exampleNamed = (id: string | null | undefined) =>
  EXAMPLES.find((example) => example.id === id);

/** What an example opens with: the defaults, but for the settings that the catalogue gives it. */
export const choicesFor = (id: string | null | undefined) =>
  choicesFromText(exampleNamed(id)?.settings ?? {});

export async function exampleSource(id: string): Promise<Source> {
  const example = exampleNamed(id);
  const url = URLS[`../../examples/${id}.csv`];
  if (!example || !url) throw new Error(`There is no example named "${id}".`);
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) throw new Error(`The example "${example.title}" could not be downloaded.`);
  const file = { name: `${id}.csv`, bytes: new Uint8Array(await response.arrayBuffer()) };
  return { example: id, files: [file], test: [], options: { target: example.target } };
}

/** Null if it cannot be had, and the engine then does the work. */
export async function solvedExample(id: string): Promise<Solved | null> {
  const url = solvedUrls[id];
  try {
    return url ? await (await fetch(url)).json() : null;
  } catch {
    return null;
  }
}
