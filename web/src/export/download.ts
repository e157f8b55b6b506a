// Hands the user a file that was made in the page.

import { source } from "../state";

const KEEP_MS = 60_000;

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
