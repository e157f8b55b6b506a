// A drawing at its real size, as wide as its place and a number of ems high.

import type { ComponentChildren } from "preact";
import { useSize } from "../../kit";

export interface Room {
  width: number;
  height: number;
  em: number;
}

interface CanvasProps {
  label: string;
  ems: number;
  children: (room: Room) => ComponentChildren;
}

export function Canvas({ label, ems, children }: CanvasProps) {
  const { ref, width, em } = useSize();
  const height = ems * em;
  return (
    <div ref={ref} class="lesson-canvas">
      <svg width="100%" height={height} role="img" aria-label={label}>
        {width > 0 && children({ width, height, em })}
      </svg>
    </div>
  );
}
