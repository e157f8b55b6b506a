// The link format: the page's state as the fields of a URL fragment. Saved work uses it too.
// Links that people have shared must go on opening, to the same tree.

import { ROWS } from "../state/settings";
import type { Snapshot } from "../state/snapshot";
import type { ReadOptions } from "../state/types";

export const VERSION = 2;

/** Where files are: at paths on this site, packed in the link, or stored on this device. */
export interface Place {
  kind: (typeof KINDS)[number];
  values: string[];
}

export interface Link extends Omit<Snapshot, "source"> {
  example: string | null;
  files: Place | null;
  test: Place | null;
  options: ReadOptions;
}

const KINDS = ["file", "data", "stored"] as const;
const EXTRA = "x.";
const FIELDS = new Set([
  ...["v", "example", "lesson", "target", "read", "work", "view"],
  ...KINDS.flatMap((kind) => [kind, `test-${kind}`]),
  ...Object.keys(ROWS),
]);

export const BLANK: Link = {
  example: null,
  files: null,
  test: null,
  options: {},
  choices: {},
  work: null,
  view: "tree",
  lesson: null,
  extras: {},
};

export const damaged = (cause: string) =>
  new Error(`This link is damaged: ${cause}. Ask for it again, and copy all of it.`);

export function writeLink(link: Link): string {
  const { target, ...read } = link.options;
  const fields = new URLSearchParams();
  const add = (name: string, value: string | number | null | undefined) => {
    if (value !== null && value !== undefined) fields.append(name, String(value));
  };
  add("lesson", link.lesson);
  add("example", link.example);
  add("target", target);
  if (Object.keys(read).length) add("read", JSON.stringify(read));
  for (const [name, text] of Object.entries(link.choices)) add(name, text);
  add("work", link.work);
  if (link.view !== BLANK.view) add("view", link.view);
  for (const [name, text] of Object.entries(link.extras)) add(EXTRA + name, text);
  for (const value of link.test?.values ?? []) add(`test-${link.test?.kind}`, value);
  // Last, so that a link that is cut short fails the packed table's checksum.
  for (const value of link.files?.values ?? []) add(link.files?.kind ?? "", value);
  return fields.toString();
}

/** Throws a message for the user. The values of settings are checked when they are restored. */
export function readLink(fragment: string): Link {
  const fields = new URLSearchParams(fragment);
  const version = wholeNumber(fields, "v") ?? (fields.has("work") ? 1 : VERSION);
  if (version > VERSION) {
    throw new Error("This link comes from a newer version of Shortleaf than this site runs.");
  }
  const entries = [...fields];
  const unknown = entries.find(([name]) => !FIELDS.has(name) && !name.startsWith(EXTRA));
  if (unknown) throw damaged(`"${unknown[0].slice(0, 40)}" is not one of its parts`);

  const target = fields.get("target");
  const extras = entries.filter(([name]) => name.startsWith(EXTRA));
  const link = {
    example: fields.get("example"),
    files: place(fields, ""),
    test: place(fields, "test-"),
    options: { ...(target === null ? {} : { target }), ...readOptions(fields.get("read")) },
    choices: Object.fromEntries(entries.filter(([name]) => Object.hasOwn(ROWS, name))),
    work: wholeNumber(fields, "work"),
    view: fields.get("view") ?? BLANK.view,
    lesson: fields.get("lesson"),
    extras: Object.fromEntries(extras.map(([name, text]) => [name.slice(EXTRA.length), text])),
  };
  return version < 2 ? inFirstEdition(link) : link;
}

/** Version 1 had only the first edition, so its trees and pins do not name one. */
function inFirstEdition(link: Link): Link {
  const pins = link.extras.pins?.replace(/[^;]+/g, "$&&edition=1");
  const extras = pins ? { ...link.extras, pins } : link.extras;
  return { ...link, choices: { edition: "1", ...link.choices }, extras };
}

function place(fields: URLSearchParams, prefix: string): Place | null {
  const kind = KINDS.find((name) => fields.has(prefix + name));
  return kind ? { kind, values: fields.getAll(prefix + kind) } : null;
}

function wholeNumber(fields: URLSearchParams, name: string): number | null {
  const text = fields.get(name);
  if (text === null) return null;
  if (!/^\d{1,15}$/.test(text)) throw damaged(`its "${name}" is not a whole number`);
  return Number(text);
}

function readOptions(text: string | null): ReadOptions {
  try {
    const options = JSON.parse(text ?? "{}");
    if (Object.getPrototypeOf(options) === Object.prototype) return options;
  } catch {
    // reported below
  }
  throw damaged("the way to read its table is garbled");
}
