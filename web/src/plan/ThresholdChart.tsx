// What guessing saves if it is done wherever the likeliest branch reaches a threshold.

import { count, LineChart, type Point } from "../kit";

/** `curve` holds each threshold at which the plan changes, in rising order, and its gain. */
export function ThresholdChart({ curve }: { curve: readonly Point[] }) {
  const from = Math.min(0.5, Math.floor(10 * (curve[0]?.[0] ?? 1)) / 10);
  // A gain holds from just above the threshold before it, and above the last nothing is guessed.
  const edges = [from, ...curve.map(([threshold]) => threshold)];
  const points = edges.map((edge, index): Point => [edge, curve[index]?.[1] ?? 0]);
  const best = curve.reduce((a, b) => (b[1] >= a[1] ? b : a), [1, 0]);
  return (
    <LineChart
      label="Expected gain against the threshold"
      height={180}
      series={[{ name: "Gain", shape: "steps", points: [...points, [1, 0]] }]}
      marker={best[1] > 0 ? best[0] : undefined}
      x={{ label: "Threshold", domain: [from, 1], format: (x) => `${count(100 * x)}%` }}
      y={{ label: "Expected saving for one case" }}
    />
  );
}
