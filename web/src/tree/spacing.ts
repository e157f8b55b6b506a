// How much air the diagram has, chosen so that its type stays as large as it can.

/** The least scale at which a diagram's type can be read. */
export const LEAST_LEGIBLE = 0.7;
/** The scale for a tree that cannot be read when it is whole. */
export const CLOSE_UP = 0.82;

export const ROOMY = {
  line: 16,
  /** Above and beside a box's text. */
  padding: { top: 7, side: 10 },
  bar: 5,
  /** Between an answer and the box below it. */
  stem: 7,
  textWidth: 140,
  answerWidth: 116,
  gap: 10,
  bend: 34,
  widestEdge: 40,
  /** Whether a question says how many rows reach it, and a leaf such as "1" names its column. */
  wordy: true,
};

export type Spacing = typeof ROOMY;

/** For a tree that has to shrink to be seen whole: less air, so that its type stays larger. */
export const TIGHT: Spacing = {
  line: 13,
  padding: { top: 3, side: 5 },
  bar: 2.5,
  stem: 1,
  textWidth: 92,
  answerWidth: 70,
  gap: 4,
  bend: 12,
  widestEdge: 26,
  wordy: false,
};

/** For one that is wide but not tall, whose edges can have their curves back. */
const NARROW: Spacing = { ...TIGHT, bend: 28 };

/** For long names in a tree that is tall but not wide. */
const LONG_LINES = { textWidth: 260, answerWidth: 240 };

/** From the most pleasant to the most cramped. */
const SPACINGS = [ROOMY, { ...ROOMY, ...LONG_LINES }, NARROW, TIGHT, { ...TIGHT, ...LONG_LINES }];

/**
 * `scaleIn` says how far the tree must shrink to be seen whole in a spacing. One that `mayScroll`
 * is not cramped in vain.
 */
export function spacingFor(scaleIn: (spacing: Spacing) => number, mayScroll: boolean): Spacing {
  const legible = SPACINGS.find((spacing) => scaleIn(spacing) >= LEAST_LEGIBLE);
  if (legible || mayScroll) return legible ?? NARROW;
  return SPACINGS.reduce((best, spacing) => (scaleIn(spacing) > scaleIn(best) ? spacing : best));
}
