import { defineConfig } from "vitest/config";

export default defineConfig({ root: import.meta.dirname, base: "./" });
