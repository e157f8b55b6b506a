// `npm run build [-- --draft] [--out FOLDER]`: writes the site, by default to dist/.

import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { config, vite } from "./lib/site.mjs";

const { values } = parseArgs({ options: { draft: { type: "boolean" }, out: { type: "string" } } });

await (await vite()).build({
  ...config,
  mode: values.draft ? "draft" : "production",
  logLevel: values.draft ? "warn" : "info",
  // A folder that the user names may hold files of theirs, so only dist/ is emptied.
  build: values.out ? { outDir: resolve(values.out), emptyOutDir: false } : {},
});
