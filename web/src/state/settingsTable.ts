// One table describes every setting. It drives the controls, the defaults and the text in a link.

import type { Option, Range } from "../kit/fields";

export const METHODS = [
  {
    value: "mdl",
    label: "Shortest description",
    help: "The tree that describes the classes in the fewest bits.",
  },
  {
    value: "consensus",
    label: "Consensus",
    help: "The one tree that agrees best with a weighted mixture of many.",
  },
  {
    value: "errors",
    label: "Fewest errors",
    help: "The fewest training errors, with a penalty for each leaf.",
  },
  {
    value: "gain",
    label: "Information gain",
    help: "The classic: grow greedily, then prune.",
  },
  {
    value: "quinlan-rivest",
    label: "Quinlan and Rivest",
    help: "Grow greedily by description length, then prune.",
  },
  {
    value: "wallace-patrick",
    label: "Wallace and Patrick",
    help: "Grow by description length, looking a few levels ahead.",
  },
] as const;

export type Method = (typeof METHODS)[number]["value"];

/** The engine's Settings. */
export interface Settings {
  method: Method;
  code: string;
  alpha: number | string;
  search: string;
  max_depth: number | null;
  penalty: number;
  effort: number | null;
  seconds: number | null;
  average: boolean;
  balanced: boolean;
  merge: boolean;
  devices: string[];
  lookahead: number;
  criterion: string;
  sharing: string;
  pruning: string;
  edition: number;
}

/** Which rows the scores come from. "auto" leaves it to the engine. */
export interface Check {
  check: "auto" | "holdout" | "folds" | "test";
  held: number;
  folds: number;
  seed: number;
}

export type Choices = Settings & Check;

export type Control =
  | { kind: "switch" }
  | { kind: "choice" | "several"; options: readonly Option[] }
  /** `blank` says what an empty field, or null, means; `words` are allowed besides numbers. */
  | ({ kind: "number"; blank?: string; words?: readonly string[] } & Range);

export type Row<Value> = Control & {
  label: string;
  initial: Value;
  help?: string;
  applies?: (settings: Settings) => boolean;
};

const options = (labels: Record<string, string>): Option[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

const among =
  (...methods: Method[]) =>
  (settings: Settings) =>
    methods.includes(settings.method);

const coded = among("mdl", "consensus", "quinlan-rivest", "wallace-patrick");
const searching = among("mdl", "consensus", "errors");

export const SETTINGS: { [Key in keyof Settings]: Row<Settings[Key]> } = {
  method: { kind: "choice", label: "Method", initial: "mdl", options: METHODS },
  max_depth: {
    kind: "number",
    label: "Most levels",
    help: "Questions on the way to a leaf. Shallow trees are proven sooner.",
    initial: null,
    blank: "No limit",
    min: 0,
    max: 1_000_000,
    whole: true,
  },
  penalty: {
    kind: "number",
    label: "Penalty per leaf",
    help: "The errors that a further leaf must save. For information gain, the prune value.",
    initial: 1,
    min: 0,
    max: 1_000_000,
    applies: among("errors", "gain"),
  },
  effort: {
    kind: "number",
    label: "Effort",
    help: "Times the usual work. 0 gives the first tree; empty runs until proven.",
    initial: 1,
    blank: "Until proven",
    min: 0,
    applies: searching,
  },
  seconds: {
    kind: "number",
    label: "Time limit in seconds",
    initial: null,
    blank: "No limit",
    min: 0,
    applies: searching,
  },
  balanced: {
    kind: "switch",
    label: "Weigh classes equally",
    help: "Finds more of a rare class, at some cost in accuracy.",
    initial: false,
  },
  average: {
    kind: "switch",
    label: "Predict with many trees",
    help: "Averages over trees by their weight. The picture shows one of them.",
    initial: false,
    applies: among("mdl", "consensus"),
  },
  merge: {
    kind: "switch",
    label: "Merge leaves that agree",
    initial: false,
    applies: (settings) => settings.method !== "gain",
  },
  code: {
    kind: "choice",
    label: "Tree code",
    initial: "auto",
    options: options({
      auto: "Automatic",
      uniform: "Uniform",
      half: "Half",
      "quinlan-rivest": "Quinlan and Rivest",
      "wallace-patrick": "Wallace and Patrick",
    }),
    applies: coded,
  },
  alpha: {
    kind: "number",
    label: "Leaf code α",
    help: "auto, quinlan-rivest, or a number: 0.5 is Krichevsky-Trofimov, 1 is Laplace.",
    initial: "auto",
    words: ["auto", "quinlan-rivest"],
    min: 1e-9,
    max: 1_000_000,
    applies: coded,
  },
  search: {
    kind: "choice",
    label: "Search order",
    initial: "auto",
    options: options({
      auto: "Most promising first",
      "depth-first": "Depth first",
      "breadth-first": "Breadth first",
    }),
    applies: among("mdl", "errors"),
  },
  devices: {
    kind: "several",
    label: "Speed-ups",
    initial: ["bound", "limit", "order", "caps", "memo"],
    options: options({
      bound: "Stop at a lower bound",
      limit: "Limit by the best so far",
      order: "Try good questions first",
      caps: "Pass cost caps down",
      memo: "Remember solved nodes",
    }),
    applies: (settings) => searching(settings) && settings.search === "depth-first",
  },
  lookahead: {
    kind: "number",
    label: "Levels of lookahead",
    initial: 2,
    min: 0,
    max: 7,
    whole: true,
    applies: among("wallace-patrick"),
  },
  criterion: {
    kind: "choice",
    label: "Choose questions by",
    initial: "gain",
    options: options({ gain: "Gain", "gain-ratio": "Gain ratio" }),
    applies: among("gain"),
  },
  sharing: {
    kind: "choice",
    label: "Share missing values",
    initial: "by-class",
    options: options({ "by-class": "By class", "class-blind": "Blind to class (C4.5)" }),
    applies: among("gain"),
  },
  pruning: {
    kind: "choice",
    label: "Prune by",
    initial: "total",
    options: options({ total: "Total errors", added: "Added errors" }),
    applies: among("gain"),
  },
  edition: {
    kind: "number",
    label: "Edition",
    help: "Of the automatic choices. 1 repeats the trees of Shortleaf 0.1, for links made with it.",
    initial: 2,
    min: 1,
    max: 2,
    whole: true,
    applies: among("mdl", "consensus"),
  },
};

export const CHECK: { [Key in keyof Check]: Row<Check[Key]> } = {
  check: {
    kind: "choice",
    label: "Test on",
    initial: "auto",
    options: options({
      auto: "Automatic",
      holdout: "Held-out rows",
      folds: "Cross-validation",
      test: "A test file",
    }),
  },
  held: { kind: "number", label: "Per cent held out", initial: 25, min: 1, max: 99 },
  folds: { kind: "number", label: "Folds", initial: 5, min: 2, max: 100, whole: true },
  seed: { kind: "number", label: "Seed", initial: 0, min: 0, max: 2 ** 31 - 1, whole: true },
};

export const ROWS: Record<keyof Choices, Row<unknown>> = { ...SETTINGS, ...CHECK };
