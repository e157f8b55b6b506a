// The lessons in teaching order. Each glyph is a line drawing in a box of 96 by 56.

export const LESSONS = [
  {
    id: "split",
    title: "Why this question first?",
    summary: "Drag a cut along its gain curve, and grow a tree one question at a time.",
    glyph: "M6 50H90M8 46C24 44 34 10 50 10S72 42 88 46M50 4V50",
  },
  {
    id: "pruning",
    title: "Bigger is not better",
    summary: "Prune a tree, and watch its errors on seen and unseen rows part ways.",
    glyph: "M6 50H90M8 8C20 34 40 44 88 47M8 6C18 26 30 32 44 31S72 24 88 20",
  },
  {
    id: "unknowns",
    title: "A row can go both ways",
    summary: "When an answer is missing, parts of the row follow every branch.",
    glyph:
      "M48 4V16C48 30 22 24 22 40M48 16V40M48 16C48 30 74 24 74 40M22 48h.01M48 48h.01M74 48h.01",
  },
  {
    id: "compression",
    title: "Learning is compression",
    summary: "Build a tree by hand, count its bits, and take on the proven optimum.",
    glyph: "M8 12H88M8 28H16M22 28H70M8 44H26M32 44H56",
  },
  {
    id: "greedy",
    title: "One step ahead is not enough",
    summary: "Three puzzles on which the best-looking question is the wrong one.",
    glyph: "M6 12C16 12 18 32 28 32S38 14 48 14 58 50 70 50 82 22 90 18M28 25h.01",
  },
  {
    id: "search",
    title: "How a proof is found",
    summary: "Step through a search, and switch off the devices that keep it small.",
    glyph:
      "M48 5 24 21 24 37 48 52 72 37 72 21ZM48 5V21L24 37M48 21 72 37M24 21 48 37 72 21M48 37V52",
  },
  {
    id: "weighting",
    title: "Why choose one tree?",
    summary: "Type some bits, and let every tree have its say.",
    glyph:
      "M18 14 8 42M18 14 28 42M48 8 38 26M48 8 58 26 51 44M58 26 65 44M82 14 74 42M82 14 90 42",
  },
  {
    id: "experiments",
    title: "Check the thesis yourself",
    summary: "Run its experiments again with any seed, beside the published tables.",
    glyph: "M8 8H18V22H30V32H46V40H64V46H90M36 22h.01M44 26h.01M54 30h.01M52 18h.01M68 34h.01",
  },
  {
    id: "guessing",
    title: "When to skip a test",
    summary: "Guess the likely branch, and backtrack when the guess was wrong.",
    glyph: "M52 6 34 26 46 48M52 6 70 26M34 26 22 48M14 44C6 26 22 8 42 6M36 2 42 6 37 11",
  },
] as const;

export type LessonId = (typeof LESSONS)[number]["id"];

export const addressOf = (id: LessonId | "") => `#lesson=${id}`;
