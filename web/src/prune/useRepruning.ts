// Shows the tree for a new prune value, which the engine cuts from the tree that it has kept.

import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../engine";
import { askStepped, type Result, settings, showResult, source } from "../state";

export function useRepruning() {
  const [wanted, setWanted] = useState<number | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  const [present, table] = [settings.value, source.value];

  useEffect(() => {
    if (wanted === null) return;
    const asking = new AbortController();
    const { signal } = asking;
    const args = { settings: { ...present, penalty: wanted } };
    const settle = (shown: Result | null, error: string | null) => {
      // The effect is cleaned up only after a paint, by when the state may have moved on.
      if (signal.aborted || settings.peek() !== present || source.peek() !== table) return;
      setWanted((latest) => (latest === wanted ? null : latest));
      setFault(error);
      if (shown) showResult(shown);
    };
    askStepped<Result>("prune.result", args, { signal }).then(
      (shown) => settle(shown, null),
      (error) => settle(null, messageOf(error)),
    );
    return () => asking.abort();
  }, [wanted, present, table]);

  return { value: wanted ?? present.penalty, setValue: setWanted, busy: wanted !== null, fault };
}
