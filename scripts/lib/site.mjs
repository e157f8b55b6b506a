// Vite, with the set-up that it needs first.

import { join } from "node:path";
import { root } from "./paths.mjs";
import { installNodePackages } from "./setup.mjs";

export const config = {
  configFile: join(root, "web", "vite.config.ts"),
};

export async function vite() {
  await installNodePackages();
  return import("vite");
}
