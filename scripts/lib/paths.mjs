// Where things are, so that no script depends on the folder it is started from.

import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = join(fileURLToPath(import.meta.url), "..", "..", "..");

/** Everything that set-up downloads or builds. Deleting it loses nothing. */
export const cache = join(root, ".cache");

export const pyodideFolder = join(root, "node_modules", "pyodide");
