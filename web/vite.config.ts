// Any mode but "production" makes a draft, which skips the slow steps of a release.

import { defineConfig } from "vite";
import { notices } from "../scripts/site/notices-plugin.mjs";
import { offline } from "../scripts/site/offline-plugin.mjs";
import { policy } from "../scripts/site/policy-plugin.mjs";
import { python } from "../scripts/site/python-plugin.mjs";
import { solved } from "../scripts/site/solved-plugin.mjs";

export default defineConfig(({ mode }) => {
  const release = mode === "production";
  return {
    root: import.meta.dirname,
    base: "./",
    cacheDir: "../.cache/vite",
    appType: "mpa",
    plugins: [python(release), solved(release), policy(), notices(), offline()],
    // Pyodide imports these only when it runs under Node.
    worker: {
      format: "es",
      rolldownOptions: { external: [/^node:/, "ws"], checks: { pluginTimings: false } },
    },
    optimizeDeps: { exclude: ["pyodide"], include: ["fflate"] },
    build: {
      outDir: "../dist",
      emptyOutDir: true,
      minify: release,
      reportCompressedSize: false,
      rolldownOptions: { checks: { pluginTimings: false } },
      // The policy allows no fonts or fetches from data: addresses.
      assetsInlineLimit: 0,
    },
  };
});
