// Paints regions and rows on a canvas, which thousands of dots need.

import type { Scale } from "../kit/Axes";
import { classColour } from "../kit/palette";
import type { ScatterData } from "./Scatter";

type Context = CanvasRenderingContext2D;

export function paintRegions(context: Context, data: ScatterData, x: Scale, y: Scale): void {
  const { labels, agreement, groups } = data.regions;
  const across = data.x.edges.map((edge) => Math.round(x(edge)));
  const up = data.y.edges.map((edge) => Math.round(y(edge)));
  const borders = new Path2D();
  labels.forEach((strip, i) => {
    strip.forEach((label, j) => {
      const [left = 0, right = 0] = across.slice(i, i + 2);
      const [bottom = 0, top = 0] = up.slice(j, j + 2);
      context.globalAlpha = 0.2 * (agreement[i]?.[j] ?? 0) ** 2;
      context.fillStyle = classColour(label);
      context.fillRect(left, top, right - left, bottom - top);
      const group = groups[i]?.[j];
      if (i && groups[i - 1]?.[j] !== group) borders.rect(left, top, 1, bottom - top);
      if (j && groups[i]?.[j - 1] !== group) borders.rect(left, bottom, right - left, 1);
    });
  });
  context.globalAlpha = across.length * up.length > 150 ? 0.3 : 1; // many would hide the rows
  context.fillStyle = "#85878f"; // reads on both themes
  context.fill(borders);
}

export function paintPoints(
  context: Context,
  { points }: ScatterData,
  x: Scale,
  y: Scale,
  radius: number,
  selected: Int32Array | null,
): void {
  const chosen = new Uint8Array((selected?.at(-1) ?? 0) + 1);
  for (const row of selected ?? []) chosen[row] = 1;
  points.rows.forEach((row, i) => {
    context.globalAlpha = selected && !chosen[row] ? 0.13 : 0.85;
    context.fillStyle = classColour(points.labels[i] ?? 0);
    context.beginPath();
    context.arc(x(points.x[i] ?? 0), y(points.y[i] ?? 0), radius, 0, 2 * Math.PI);
    context.fill();
  });
}
