// The prune values that the slider stops at: close together near 1, and far apart above it.

const FINE = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.8];
const DECADE = [2, 2.5, 3, 4, 5, 7, 10, 15];

/** Up to the first that leaves one leaf of any tree whose root has these class counts. */
export function stopsFor(counts: readonly number[]): number[] {
  const errors = counts.reduce((all, part) => all + part, 0) - Math.max(...counts);
  const stops = [...FINE];
  for (let scale = 1; ; scale *= 10) {
    for (const step of DECADE) {
      stops.push(step * scale);
      if (2 * step * scale > errors) return stops;
    }
  }
}

/** Where a value lies among the stops: 2.5 is halfway from the third to the fourth. */
export function placeOf(value: number, stops: readonly number[]): number {
  const next = stops.findIndex((stop) => stop >= value);
  const [low, high] = [stops[next - 1], stops[next]];
  if (high === undefined) return stops.length - 1;
  return low === undefined ? 0 : next - (high - value) / (high - low);
}
