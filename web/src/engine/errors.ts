/** A fault in what the user gave. The message is written for them. */
export class InputError extends Error {
  override name = "InputError";
}

/** A fault in the engine. `trace` holds Python's traceback. */
export class EngineError extends Error {
  override name = "EngineError";

  constructor(
    message: string,
    readonly trace = "",
  ) {
    super(message);
  }
}

/** The worker died or never loaded. The engine's status tells the user, so callers need not. */
export class EngineLost extends EngineError {
  override name = "EngineLost";
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
