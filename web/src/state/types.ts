// The plain data that the engine sends. Fields keep their Python names.

import type { Settings } from "./settings";

export interface TreeNode {
  /** -1 for the root, which is node 0. Nodes come breadth first. */
  parent: number;
  children: number[];
  /** The name of the column that the node asks about; "" in a leaf. */
  question: string;
  /** The answer that leads here from the parent, such as "< 206.5". */
  answer: string;
  /** Training rows by class, perhaps fractional. */
  counts: number[];
  predicted: number;
}

export interface TreeData {
  target: string;
  classes: string[];
  nodes: TreeNode[];
}

export interface Report {
  unit: string;
  cost: number;
  tree_cost: number;
  data_cost: number;
  lower_bound: number;
  proven: boolean;
  claim: string;
  work: number;
}

export interface Rule {
  leaf: number;
  conditions: string[];
}

export interface Result {
  /** The model file's text. Bridge functions take it as `model`, so any worker can serve them. */
  model: string;
  tree: TreeData;
  settings: Settings;
  report: Report;
  leaves: number;
  depth: number;
}

export interface SourceFile {
  name: string;
  bytes: Uint8Array;
}

/** The engine's ReadOptions, as JSON. */
export type ReadOptions = { target?: string | null } & Record<string, unknown>;

/** All that is needed to read the user's table, or model file, again. */
export interface Source {
  example: string | null;
  files: SourceFile[];
  /** Files chosen as the test set. */
  test: SourceFile[];
  options: ReadOptions;
}

export type Kind = "numeric" | "date" | "categorical";

export interface Dataset {
  rows: number;
  target: string;
  classes: string[];
  class_counts: number[];
  /** The columns that the learner may use. */
  columns: { name: string; kind: Kind; categories: number }[];
  /** Every column of the file. */
  fields: {
    name: string;
    role: "used" | "class" | "ignored";
    distinct: number;
    can_be_class: boolean;
  }[];
  notes: { text: string; topic: string; column: string | null; warning: boolean }[];
}

/** A table or, from a model file, a result. */
export interface Opened {
  dataset: Dataset | null;
  result: Result | null;
  test_rows: number;
}

export type TracePoint = [work: number, cost: number, bound: number];

export interface Standing {
  revision: number;
  ready: boolean;
  finished: boolean;
  work: number;
  /** The part of the budget that is spent; null without a budget. */
  done: number | null;
  trace: TracePoint[];
}

export interface Searched {
  result: Result;
  standing: Standing;
}

export type CheckKind = "holdout" | "folds" | "test";

export interface Scores {
  kind: CheckKind;
  /** How many fits the scores rest on, and how many there are to be. */
  parts: number;
  of_parts: number;
  rows: number;
  correct: number;
  accuracy: number;
  interval: [number, number];
  baseline: number;
  bits_per_row: number | null;
  classes: string[];
  /** [actual][predicted] */
  matrix: number[][];
  precision: (number | null)[];
  recall: (number | null)[];
  /** The model file of each separate fit, in the order of the folds. */
  fits: string[];
  /** Each tested row, numbered in the table or in the test file. */
  tested: { rows: number[]; actual: number[]; predicted: number[] };
}

export interface Insight {
  columns: { name: string; share: number; chance: number | null }[];
  /** These two are null for a method that weighs no alternatives. A null question is a leaf. */
  nodes:
    | { own: number; subtree: number; rivals: { question: string | null; extra_bits: number }[] }[]
    | null;
  runners_up: { tree: TreeData; extra_bits: number }[] | null;
}

/** An example as the build leaves it. */
export interface Solved {
  opened: Opened;
  searched: Searched;
  scores: Scores;
  insight: Insight;
}
