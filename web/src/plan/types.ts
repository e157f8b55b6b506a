// What the engine says about plans. Fields keep their Python names.

export const PLANNERS = [
  { value: "threshold", label: "Threshold" },
  { value: "bottom-up", label: "Bottom-up" },
  { value: "optimal", label: "Exact" },
] as const;

export type Planner = (typeof PLANNERS)[number]["value"];

export interface Prices {
  /** By column name; a column that is not listed costs 1. */
  costs: Record<string, number>;
  /** Null prices a check like the average test. */
  check: number | null;
  memory: boolean;
}

export interface Verdict {
  saves: boolean;
  advice: string;
}

export interface Plan extends Verdict {
  /** By node: the child that it takes without testing, or -1. */
  guess: number[];
  /** By node: whether a case can meet it before any restart. */
  reachable: boolean[];
  guesses: number;
  cost: number;
  note: string;
}

export interface Plans {
  /** The columns that the tree asks about. */
  tests: string[];
  check: number;
  /** Where no guess pays: a lower price of a check at which one would. */
  paying_check: number | null;
  full_cost: number;
  /** By node: the chance of reaching it from its parent. */
  share: number[];
  curve: [threshold: number, gain: number][];
  plans: Record<Planner, Plan>;
  cheapest: Planner;
}

export interface Replay extends Verdict {
  rows: number;
  cost: number;
  correct: number;
  plain_cost: number;
  plain_correct: number;
}

export interface Measured {
  /** 0 where the shown tree was replayed on a test file. */
  separate_fits: number;
  plans: Record<Planner, Replay>;
}

export interface Move {
  kind: "test" | "guess" | "accept" | "reject" | "restart" | "conclude";
  node: number;
  after: number;
  cost: number;
}

export interface Case {
  row: number;
  actual: string;
  /** By column name; "" is missing. */
  cells: Record<string, string>;
  moves: Move[];
  plain_cost: number;
}

export interface Steps {
  rules: string[];
  steps: {
    number: number;
    action: string;
    guessed: boolean;
    answers: { text: string; then: string; likeliest: boolean }[];
  }[];
  text: string;
}
