// Numbers as the page writes them, alike on every machine.

const upTo = (digits: number) => new Intl.NumberFormat("en", { maximumFractionDigits: digits });
const exactly = (digits: number) =>
  new Intl.NumberFormat("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

const COUNT = upTo(1);
const TENTHS = exactly(1);
const SHORT = new Intl.NumberFormat("en", { maximumSignificantDigits: 6 });
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

/** A count of rows, which may be fractional: "1,234" or "12.5". */
export const count = (value: number) => COUNT.format(value);

/** Bits or errors, to a tenth. */
export const tenths = (value: number) => TENTHS.format(value);

/** A difference in cost, with its sign. */
export const extraBits = (bits: number) =>
  `${bits <= -0.05 ? "−" : "+"}${tenths(Math.abs(bits))} bits`;

/** A share from 0 to 1. Only all is "100%", and only none is "0%". */
export function percent(share: number | null): string {
  if (share === null || Number.isNaN(share)) return "–";
  if (share <= 0 || share >= 1) return `${count(share * 100)}%`;
  return `${tenths(Math.min(Math.max(share * 100, 0.1), 99.9))}%`;
}

/** A value on an axis. */
export function short(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e15 || (size > 0 && size < 1e-4)) return value.toExponential(1);
  if (size >= 1e5) return COMPACT.format(value);
  return Number.isInteger(value) && size < 1e4 ? String(value) : SHORT.format(value);
}

/** "1 leaf", "3 leaves". */
export function plural(value: number, one: string, many = `${one}s`): string {
  return `${count(value)} ${value === 1 ? one : many}`;
}

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
