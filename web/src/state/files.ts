// Files that come from the user, and files that are handed to them.

import { source } from "./store";
import type { SourceFile } from "./types";

const MOST_BYTES = 200e6;
const KEEP_MS = 60_000;

/** Refuses an oversized file before its bytes are in memory. */
export function contents(files: File[]): Promise<SourceFile[]> {
  return Promise.all(
    files.map(async (file) => {
      if (file.size > MOST_BYTES) {
        throw new Error(`${file.name} has ${Math.ceil(file.size / 1e6)} MB. The limit is 200 MB.`);
      }
      const buffer = await file.arrayBuffer().catch(() => {
        throw new Error(`${file.name} could not be read. If it is a folder, drop the files in it.`);
      });
      return { name: file.name, bytes: new Uint8Array(buffer) };
    }),
  );
}

export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** A file's name without its ending, to name what is made from it. */
export function stemOf(name = source.peek()?.files[0]?.name ?? ""): string {
  return name.replace(/(-model)?\.[^.]*$/, "") || "shortleaf";
}
