// One colour for each class, the same in both themes and in exports. The first seven follow Okabe
// and Ito's hues; the rest alternate in lightness. A class is always named beside its colour.

const COLOURS = [
  "#3d7fd6",
  "#e8962e",
  "#1fa187",
  "#cc6fa8",
  "#7cc4ee",
  "#d1552b",
  "#d9c53a",
  "#7659c4",
  "#8c6d4f",
  "#8fd3b6",
  "#a8345f",
  "#9aa3ad",
  "#7f9429",
  "#f2a9b5",
  "#2b6f7d",
  "#b9a5ec",
  "#f3c98b",
  "#4b58a8",
  "#b5d96b",
  "#666b73",
] as const;

export const N_COLOURS = COLOURS.length;

export function classColour(index: number): string {
  return COLOURS[index % N_COLOURS] ?? COLOURS[0];
}
