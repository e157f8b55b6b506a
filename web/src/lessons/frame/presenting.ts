// Presentation mode: large type, and one step at a time by arrow keys or a clicker.

import { useLayoutEffect } from "preact/hooks";
import { keptChoice, keptNumber } from "./linking";

export const presenting = keptChoice("present", ["no", "yes"]);
export const step = keptNumber("step", 0, 0, 9);

const MOVES: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

export function usePresentation(move: (by: number) => void): void {
  const on = presenting.value === "yes";
  useLayoutEffect(() => {
    document.documentElement.classList.toggle("presenting", on);
    return () => document.documentElement.classList.remove("presenting");
  }, [on]);
  useLayoutEffect(() => {
    if (!on) return;
    function onKeyDown(event: KeyboardEvent) {
      const target = event.target instanceof Element ? event.target : null;
      const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (modified || event.defaultPrevented || target?.closest("dialog")) return;
      if (event.key === "Escape") presenting.value = "no";
      // A control with the focus keeps its arrows; a clicker's page keys always turn the step.
      const wanted = event.key.startsWith("Arrow") && target?.closest("input, select, [role=tree]");
      const by = MOVES[event.key];
      if (!by || wanted) return;
      event.preventDefault();
      move(by);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
