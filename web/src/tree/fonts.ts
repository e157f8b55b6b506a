// The diagram's type, and how wide a text is in it.

import { signal } from "@preact/signals";
import type { Measures } from "./layout";
import type { Measure } from "./wrap";

export const FONT_FAMILY = '"Inter Variable", Inter, Helvetica, Arial, sans-serif';
export const TITLE = { "font-size": 13, "font-weight": 600 };
export const SMALL = { "font-size": 12, "font-weight": 400 };

function measureIn(style: typeof TITLE): Measure {
  const context = document.createElement("canvas").getContext("2d");
  if (context) context.font = `${style["font-weight"]} ${style["font-size"]}px ${FONT_FAMILY}`;
  context?.measureText("0"); // the first use of a font is slow, so it is kept out of the first tree
  const widths = new Map<string, number>();
  return (text) => {
    const width = widths.get(text) ?? context?.measureText(text).width ?? 0;
    widths.set(text, width);
    return width;
  };
}

const fresh = (): Measures => ({ title: measureIn(TITLE), small: measureIn(SMALL) });

export const measures = signal(fresh());

document.fonts.addEventListener("loadingdone", () => {
  measures.value = fresh();
});
