// Remembers where each set of files can be had again, and fetches it from there.

import { signal } from "@preact/signals";
import { contents, fault, type SourceFile } from "../state";
import type { Place } from "./link";
import { unpack } from "./packing";
import { keepFiles, keptFiles, newId } from "./storage";

const known = new WeakMap<SourceFile[], Place>();
/** Makes `placeOf` reactive, which a WeakMap is not. */
const changes = signal(0);

/** Files that have no place yet are stored on this device. */
export function placeOf(files: SourceFile[]): Place | null {
  changes.value;
  if (!files.length) return null;
  const place = known.get(files) ?? store(files);
  known.set(files, place);
  return place;
}

/** With null, the files are private again. */
export function embed(files: SourceFile[], packed: string | null): void {
  if (packed === null) known.delete(files);
  else known.set(files, { kind: "data", values: [packed] });
  changes.value++;
}

function store(files: SourceFile[]): Place {
  const id = newId();
  keepFiles(id, files).catch(() => {
    fault.value ??= "This browser would not store your file, so a reload will close it.";
  });
  return { kind: "stored", values: [id] };
}

/** `present` is returned if it is what the place holds, which saves reading it again. */
export async function filesAt(place: Place | null, present: SourceFile[] = []) {
  const presentPlace = present.length ? known.get(present) : null;
  if (JSON.stringify(presentPlace) === JSON.stringify(place)) return present;
  if (!place) return [];
  const files = (await Promise.all(place.values.map(FETCHERS[place.kind]))).flat();
  known.set(files, place);
  return files;
}

const FETCHERS = { file: fromSite, data: unpack, stored: fromDevice };

async function fromSite(path: string): Promise<SourceFile[]> {
  const url = new URL(path, document.baseURI);
  if (url.origin !== location.origin) {
    throw new Error(`A link can open only files on this site, and ${path} is elsewhere.`);
  }
  const response = await fetch(url, { cache: "no-cache" }).catch(() => null);
  if (!response?.ok) throw new Error(`The linked file ${path} could not be downloaded.`);
  const name = decodeURIComponent(url.pathname.split("/").pop() ?? "");
  return contents([new File([await response.blob()], name)]);
}

async function fromDevice(id: string): Promise<SourceFile[]> {
  const files = await keptFiles(id).catch(() => null);
  if (!files) throw new Error("The file that was open here is no longer kept. Open it again.");
  return files;
}
