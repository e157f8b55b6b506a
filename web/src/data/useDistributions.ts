// The distributions of the columns on screen, for the shared selection.

import { useMemo } from "preact/hooks";
import { selectedRows, useAsk } from "../state";
import type { Distribution, Field } from "./types";

export function useDistributions(fields: readonly Field[]): Map<string, Distribution> {
  const rows = selectedRows.value;
  const key = JSON.stringify(fields.map((field) => field.name));
  const names = useMemo((): string[] => JSON.parse(key), [key]);
  const selected = useMemo(
    () => rows && new Uint8Array(rows.buffer, rows.byteOffset, rows.byteLength),
    [rows],
  );
  const { value } = useAsk<Distribution[]>("preview.distributions", { names, selected });
  return new Map(value?.map((each) => [each.name, each]));
}
