// A column's distribution: bars stacked by class, over the grey of rows that are not selected.

import { classColour, plural, short } from "../kit";
import type { Bar, Distribution } from "./types";

const LONGEST_END = 10;

export function Histogram({ of }: { of: Distribution | undefined }) {
  if (!of) return <span class="data-histogram" />;
  const tallest = Math.max(1, ...of.bars.map((bar) => bar.total));
  const ends = [...new Set(of.ends.map(brief))];
  const range = ends.length ? ends.join(" to ") : of.bars.map((bar) => bar.label).join(", ");
  return (
    <span class="data-histogram" role="img" aria-label={`Distribution: ${range}`}>
      <span class="data-bars">
        {of.bars.map((bar, index) => (
          <Stack key={index} bar={bar} tallest={tallest} />
        ))}
      </span>
      <span class={ends.length ? "data-axis ends" : "data-axis"}>
        {captions(of, ends).map((text, index) => (
          <span key={index}>{text}</span>
        ))}
      </span>
    </span>
  );
}

function Stack({ bar, tallest }: { bar: Bar; tallest: number }) {
  if (!bar.total) return <span class="data-bar" />;
  return (
    <span class="data-bar" title={`${bar.label}: ${plural(bar.total, "row")}`}>
      <span style={{ height: `${(100 * bar.total) / tallest}%` }}>
        {bar.counts.map(
          (part, index) =>
            part > 0 && (
              <span
                key={index}
                style={{ height: `${(100 * part) / bar.total}%`, background: classColour(index) }}
              />
            ),
        )}
      </span>
    </span>
  );
}

function captions({ bars }: Distribution, ends: string[]): string[] {
  if (ends.length) return ends;
  return bars.length <= 3 ? bars.map((bar) => bar.label) : ["categories"];
}

/** A long number is rounded, and a moment loses its time of day. */
function brief(text: string): string {
  if (text.length <= LONGEST_END / 2) return text;
  return Number.isFinite(Number(text)) ? short(Number(text)) : text.slice(0, LONGEST_END);
}
