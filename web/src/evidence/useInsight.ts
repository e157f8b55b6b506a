// The engine's reasons for the current tree, asked for once, and only when someone looks.

import { useEffect } from "preact/hooks";
import { EngineLost, messageOf } from "../engine";
import { askStepped, awaited, type Insight, insight, result, source } from "../state";
import { restarts } from "../state/session";

let asked: { model: string; asking: AbortController } | null = null;

async function look(model: string): Promise<void> {
  if (asked?.model === model || insight.value?.model === model) return;
  asked?.asking.abort();
  const asking = new AbortController();
  asked = { model, asking };
  try {
    const found = await askStepped<Insight>("insight.look", { model }, { signal: asking.signal });
    insight.value = { model, found };
  } catch (error) {
    if (!asking.signal.aborted && !(error instanceof EngineLost))
      insight.value = { model, found: messageOf(error) };
  }
  if (asked?.asking === asking) asked = null;
}

/** Or else a sentence on why it is not there. */
export function useInsight(): Insight | string {
  const model = awaited.value ? undefined : result.value?.model;
  useEffect(() => {
    if (model) void look(model);
    else asked?.asking.abort();
  }, [model, source.value, restarts.value]);
  if (!model) return "More follows when the search ends.";
  return insight.value?.model === model ? insight.value.found : "Weighing the alternatives…";
}
