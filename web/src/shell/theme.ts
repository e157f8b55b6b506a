// Light or dark: the system's choice, until the user makes another.

import { effect, signal } from "@preact/signals";

const KEY = "shortleaf-theme";
const system = matchMedia("(prefers-color-scheme: dark)");

/** A browser may refuse storage altogether. */
function withStorage<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const stored = withStorage((storage) => storage.getItem(KEY));

export const dark = signal(stored ? stored === "dark" : system.matches);

export function toggleTheme(): void {
  dark.value = !dark.value;
  withStorage((storage) =>
    dark.value === system.matches
      ? storage.removeItem(KEY)
      : storage.setItem(KEY, dark.value ? "dark" : "light"),
  );
}

system.addEventListener("change", () => {
  dark.value = system.matches;
});

effect(() => {
  document.documentElement.dataset.theme = dark.value ? "dark" : "light";
});
