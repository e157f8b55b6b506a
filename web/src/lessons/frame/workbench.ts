// Hands a lesson's table and settings to the workbench.

import { messageOf } from "../../engine";
import { fault, lesson, open, type Settings, settingsOf, view } from "../../state";
import { checkOf } from "../../state/settings";
import { askEngine, type Question } from "./useEngine";

export interface Handover {
  /** A shipped example, or a name and the question whose answer is the table's CSV. */
  table: string | { name: string; csv: Question };
  settings: Partial<Settings>;
  view?: string;
}

export const THESIS: Partial<Settings> = { code: "uniform", alpha: 0.5 };

export const generated = (problem: string, seed: number) => ({
  name: `${problem}.csv`,
  csv: { name: "tables.generated_csv", args: { problem, seed } },
});

export async function openInWorkbench({ table, settings, ...rest }: Handover): Promise<void> {
  try {
    const shipped = typeof table === "string";
    const files = shipped
      ? []
      : [{ name: table.name, bytes: await askEngine<Uint8Array>(table.csv) }];
    const source = { example: shipped ? table : null, files, test: [], options: {} };
    const choices = { ...settingsOf(settings), ...checkOf({}) };
    if (!(await open(source, { choices, work: null }))) return;
    view.value = rest.view ?? "tree";
    lesson.value = null;
  } catch (error) {
    fault.value = messageOf(error);
  }
}
