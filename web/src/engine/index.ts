// The way from the page to Python.

import { Engine } from "./engine";

export { Engine, type EngineStatus, type RunOptions } from "./engine";
export { EngineError, EngineLost, InputError, messageOf } from "./errors";

/** The worker that holds the user's table. `new Engine()` makes another, for a pool. */
export const engine = new Engine({ patient: true });

// For styles, tests and benchmarks.
engine.status.subscribe(({ stage }) => {
  document.documentElement.dataset.engine = stage;
});
