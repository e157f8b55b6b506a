// Breaks text into lines, since SVG does not. A long name is wrapped, never cut.

export type Measure = (text: string) => number;

/** After a space, underscore, hyphen, slash or comma, and inside camelCase. */
const BREAKS = /(?<=[\s_/]|\w-|,(?!\d))|(?<=\p{Ll})(?=\p{Lu})/u;

/** Very long text gets wider lines than `width`, so that it forms a block and not a tower. */
export function wrap(text: string, width: number, measure: Measure): string[] {
  const plain = text.replace(/[\p{Cc}\s]+/gu, " ").trim();
  const whole = measure(plain);
  if (whole <= width) return [plain];
  const limit = Math.max(width, Math.sqrt((whole * width) / 2.5));
  const pieces = plain
    .split(BREAKS)
    .flatMap((word) => (measure(word) > 1.6 * limit ? [...word] : word));
  const lines = [];
  let line = "";
  for (const piece of pieces) {
    if (line && measure((line + piece).trimEnd()) > limit) {
      lines.push(line.trimEnd());
      line = "";
    }
    line += piece;
  }
  return [...lines, line];
}

const LONGEST_LIST = 16;
const LISTED = 6;

/** The start of a very long list. The node's inspector, the outline and the rules have all of it. */
export function abridged(list: string): string {
  const items = list.split(", ");
  return items.length > LONGEST_LIST ? `${items.slice(0, LISTED).join(", ")} and many more` : list;
}
