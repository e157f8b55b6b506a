// A view's question to the engine, asked again whenever it or the table changes.

import { useEffect, useState } from "preact/hooks";
import { EngineLost, messageOf } from "../engine";
import { ask, askStepped, restarts } from "./session";
import { source } from "./store";

interface Answer<T> {
  value: T | null;
  error: string | null;
  /** While true, `value` is the answer to an earlier question. */
  pending: boolean;
}

/** `args` are compared one by one, by identity; with null nothing is asked. */
export function useAsk<T>(
  name: string,
  args: Record<string, unknown> | null,
  { stepped = false } = {},
): Answer<T> {
  const inputs = useIdentity([
    name,
    source.value,
    restarts.value,
    args === null,
    ...Object.values(args ?? {}),
  ]);
  const [last, setLast] = useState({
    inputs: [] as unknown[],
    value: null as T | null,
    error: null as string | null,
  });
  useEffect(() => {
    if (!args) return;
    const asking = new AbortController();
    const { signal } = asking;
    (stepped ? askStepped<T>(name, args, { signal }) : ask<T>(name, args)).then(
      (value) => signal.aborted || setLast({ inputs, value, error: null }),
      (error) =>
        signal.aborted ||
        setLast({
          inputs,
          value: null,
          error: error instanceof EngineLost ? null : messageOf(error),
        }),
    );
    return () => asking.abort();
  }, [inputs]);
  if (!args) return { value: null, error: null, pending: false };
  return { value: last.value, error: last.error, pending: !alike(inputs, last.inputs) };
}

const alike = (a: unknown[], b: unknown[]) =>
  a.length === b.length && a.every((value, index) => Object.is(value, b[index]));

/** The same array for as long as its items are the same, whatever their number. */
function useIdentity(inputs: unknown[]): unknown[] {
  const [kept] = useState({ inputs });
  if (!alike(inputs, kept.inputs)) kept.inputs = inputs;
  return kept.inputs;
}
