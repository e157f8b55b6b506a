// A lesson's question to the engine. It needs nothing of the user's table, and may answer in stages.

import { useEffect, useState } from "preact/hooks";
import { engine, messageOf } from "../../engine";
import { exampleSource } from "../../state/examples";

export interface Answer<T> {
  /** While `busy`, this is a part of the answer, or the answer to an earlier question. */
  value: T | null;
  error: string | null;
  busy: boolean;
}

/** A function in bridge/lessons. The bytes of `example` reach it as `file`. */
export interface Question {
  name: string;
  args?: Record<string, unknown>;
  example?: string;
}

const files = new Map<string, Uint8Array | undefined>();

export async function askEngine<T>(
  { name, args, example }: Question,
  options: { signal?: AbortSignal; onProgress?: (part: T) => void } = {},
): Promise<T> {
  if (example && !files.has(example))
    files.set(example, (await exampleSource(example)).files[0]?.bytes);
  const file = example ? { file: files.get(example) } : {};
  return engine.run<T, T>(`lessons.${name}`, { ...args, ...file }, options);
}

/** With null, nothing is asked. */
export function useEngine<T>(question: Question | null): Answer<T> {
  const down = engine.status.value.stage === "failed";
  const key = JSON.stringify([question, down]);
  const [last, setLast] = useState({
    key: "",
    value: null as T | null,
    error: null as string | null,
  });
  useEffect(() => {
    if (!question || down) return;
    const asking = new AbortController();
    const { signal } = asking;
    const onProgress = (value: T) => setLast({ key: "", value, error: null });
    askEngine<T>(question, { signal, onProgress }).then(
      (value) => signal.aborted || setLast({ key, value, error: null }),
      (error) => signal.aborted || setLast({ key, value: null, error: messageOf(error) }),
    );
    return () => asking.abort();
  }, [key]);
  return { value: last.value, error: last.error, busy: question !== null && last.key !== key };
}
