// Hands the site to the service worker, which keeps it for visits without a network.

import { engine } from "../engine";

/** Keeps the service worker's downloads out of the way of the first search. */
const DELAY_MS = 2_000;

export function keepOffline(): void {
  if (import.meta.hot || !navigator.serviceWorker) return;
  // Once Python is loaded its files are in the browser's cache, and are not downloaded twice.
  const stop = engine.status.subscribe(({ stage }) => {
    if (stage !== "ready") return;
    stop();
    const register = () => navigator.serviceWorker.register("service-worker.js");
    setTimeout(() => register().catch(console.warn), DELAY_MS);
  });
}
