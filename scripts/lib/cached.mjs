// Slow set-up steps run once for each state of their inputs.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { cache } from "./paths.mjs";

/** @param {Iterable<string | Uint8Array>} parts */
export function digest(parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest("hex").slice(0, 12);
}

/**
 * The folder that `fill` makes from `inputs`. It appears whole or not at all, so neither an
 * interrupted run nor two runs at once can leave half of one behind.
 * @param {string} name
 * @param {Iterable<string | Uint8Array>} inputs
 * @param {(folder: string) => void | Promise<void>} fill
 */
export async function cached(name, inputs, fill) {
  const folder = join(cache, `${name}-${digest(inputs)}`);
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(join(cache, "draft-"));
  try {
    await fill(draft);
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
