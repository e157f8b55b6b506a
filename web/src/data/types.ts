// What the engine's preview module sends.

import type { Kind } from "../state";

/** A column of the file, used or not. */
export interface Field {
  name: string;
  kind: Kind;
  role: "used" | "class" | "ignored";
  distinct: number;
  missing: number;
}

export interface Note {
  topic: string;
  text: string;
  column: string | null;
  warning: boolean;
}

export interface Layout {
  rows: number;
  fields: Field[];
  /** 0 for none; null where the format has no header line. */
  header_line: number | null;
  separator: string | null;
  sheets: string[];
  sheet: string | null;
  notes: Note[];
}

export interface CellWindow {
  rows: number[];
  first_column: number;
  lines: number[];
  labels: number[];
  texts: string[][];
}

export interface Bar {
  label: string;
  total: number;
  /** By class; of the selected rows, where there is a selection. */
  counts: number[];
}

export interface Distribution {
  name: string;
  /** The least and greatest value; none for categories. */
  ends: string[];
  bars: Bar[];
}
