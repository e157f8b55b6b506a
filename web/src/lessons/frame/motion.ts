// Clocks for the pictures. With reduced motion nothing glides, and nothing plays unasked.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Runs from 0 to 1, and starts again whenever `cue` changes. */
export function useGlide(cue: unknown, milliseconds: number): number {
  const [time, setTime] = useState(1);
  useLayoutEffect(() => {
    if (prefersStillness()) return;
    const start = performance.now();
    let frame = 0;
    const tick = () => {
      const now = Math.min((performance.now() - start) / milliseconds, 1);
      setTime(now);
      if (now < 1) frame = requestAnimationFrame(tick);
    };
    tick();
    return () => cancelAnimationFrame(frame);
  }, [cue]);
  return time;
}

/** Calls `beat` once, a while after each render in which it is given. */
export function useBeat(beat: (() => void) | null, milliseconds: number): void {
  useEffect(() => {
    if (!beat) return;
    const timer = setTimeout(beat, milliseconds);
    return () => clearTimeout(timer);
  });
}
