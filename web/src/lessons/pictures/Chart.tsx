// The kit's chart, with a height that grows with the type on a projector.

import type { ComponentProps } from "preact";
import { LineChart, useSize } from "../../kit";

export function Chart({ ems, ...props }: ComponentProps<typeof LineChart> & { ems: number }) {
  const { ref, em } = useSize();
  return (
    <div ref={ref} class="lesson-canvas">
      <LineChart {...props} height={ems * em} />
    </div>
  );
}
