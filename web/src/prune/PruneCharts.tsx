// Size and error against the prune value. The axis is spaced as the slider's stops are.

import { count, LineChart, type Series, short } from "../kit";
import { placeOf } from "./stops";

export interface PrunePoint {
  value: number;
  leaves: number;
  training_error: number;
  held_out_error: number | null;
}

interface PruneChartsProps {
  points: readonly PrunePoint[];
  value: number;
  onPick: (value: number) => void;
  height?: number;
}

const LABELLED = [0, 1, 2, 10, 100, 1000, 100_000];

export function PruneCharts({ points, value, onPick, height = 128 }: PruneChartsProps) {
  const stops = points.map((point) => point.value);
  const series = (name: string, of: (point: PrunePoint) => number | null): Series => ({
    name,
    points: points.map((point, place) => [place, of(point) ?? Number.NaN]),
  });
  const shared = {
    height,
    marker: placeOf(value, stops),
    onPick: (place: number) => onPick(stops[Math.round(place)] ?? value),
    x: {
      label: "Prune value",
      ticks: LABELLED.map((stop) => stops.indexOf(stop)).filter((place) => place >= 0),
      format: (place: number) => short(stops[place] ?? 0),
    },
  };
  const errors = [
    series("Held-out rows", (point) => point.held_out_error),
    series("Training rows", (point) => point.training_error),
  ];
  const tested = points.some((point) => point.held_out_error !== null);
  return (
    <div class="prune-charts">
      <LineChart
        {...shared}
        label="Leaves against the prune value"
        series={[series("Leaves", (point) => point.leaves)]}
        y={{ label: "Leaves" }}
      />
      <LineChart
        {...shared}
        label="Error against the prune value"
        series={tested ? errors : errors.slice(1)}
        y={{ label: tested ? "Error" : "Training error", format: (y) => `${count(100 * y)}%` }}
      />
    </div>
  );
}
