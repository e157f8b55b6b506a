// Which rows and columns a scroll position shows. Sizes are in pixels.

/** Browsers cut off taller elements, so a longer table scrolls by more than a pixel a pixel. */
const TALLEST = 8e6;

export interface Span {
  first: number;
  count: number;
}

/** How far a table can be scrolled when `fitting` of its rows show at once. */
export const scrollRange = (total: number, fitting: number, rowHeight: number) =>
  Math.min(Math.max(total - fitting, 0) * rowHeight, TALLEST);

export function rowsAt(top: number, total: number, fitting: number, rowHeight: number): Span {
  const range = scrollRange(total, fitting, rowHeight);
  const share = range ? Math.min(Math.max(top, 0) / Math.max(range - 1, 1), 1) : 0;
  const first = Math.round(share * Math.max(total - fitting, 0));
  return { first, count: Math.min(fitting + 1, total - first) };
}

export function columnsAt(left: number, total: number, width: number, columnWidth: number): Span {
  const first = Math.max(Math.min(Math.floor(left / columnWidth), total - 1), 0);
  return { first, count: Math.min(Math.ceil(width / columnWidth) + 1, total - first) };
}

/** A wider span that changes only every `step`, so that most scrolling asks for nothing. */
export function around({ first, count }: Span, total: number, step: number): Span {
  const start = Math.max(Math.floor(first / step) - 1, 0) * step;
  const end = Math.min((Math.ceil((first + count) / step) + 1) * step, total);
  return { first: start, count: end - start };
}

export const indices = ({ first, count }: Span) =>
  Array.from({ length: count }, (_, offset) => first + offset);
