// The panel beside an information-gain tree: how hard to prune it, and what that does.

import { useMemo, useState } from "preact/hooks";
import { Button, count, Notice, Progress, percent, Slider } from "../kit";
import { check, dataset, result, searching, settings, useAsk } from "../state";
import { Assignment, WhatWasCut } from "./dialogs";
import { PruneCharts, type PrunePoint } from "./PruneCharts";
import { placeOf, stopsFor } from "./stops";
import { useRepruning } from "./useRepruning";
import "./prune.css";

/** The plots need further trees, unpruned. For more cells than this, the user asks for them. */
const MOST_CELLS_UNASKED = 2_500_000;

export default function PrunePanel() {
  const table = dataset.value;
  const { value, setValue, busy, fault } = useRepruning();
  const [dialog, setDialog] = useState<"cut" | "assignment" | null>(null);
  const [askedFor, setAskedFor] = useState<unknown>(null);

  const stops = useMemo(() => stopsFor(table?.class_counts ?? [0]), [table]);
  const { criterion, sharing, pruning, max_depth, balanced } = settings.value;
  const variant = useMemo(
    () => ({ method: "gain", criterion, sharing, pruning, max_depth, balanced }),
    [criterion, sharing, pruning, max_depth, balanced],
  );
  const plots =
    askedFor === table || (table?.rows ?? 0) * (table?.columns.length ?? 0) <= MOST_CELLS_UNASKED;
  const args = plots ? { settings: variant, values: stops, check: check.value } : null;
  const curve = useAsk<PrunePoint[]>("prune.curve", args, { stepped: true });
  const points = curve.pending ? null : curve.value;
  const error = fault ?? (curve.pending ? null : curve.error);
  const close = () => setDialog(null);

  return (
    <section class="stack prune" aria-label="Pruning" aria-busy={busy || curve.pending}>
      <div class="prune-controls">
        <Slider
          label="Prune value"
          min={0}
          max={stops.length - 1}
          value={Math.round(placeOf(value, stops))}
          format={() => String(value)}
          help={points && !busy && !searching.value ? summaryOf(points, value) : "\u00a0"}
          onChange={(place) => setValue(stops[place] ?? value)}
        />
        <div class="row">
          <Button onClick={() => setDialog("cut")}>What was cut</Button>
          <Button onClick={() => setDialog("assignment")}>Assignment</Button>
        </div>
      </div>
      {error && <Notice kind="error">{error}</Notice>}
      {points && <PruneCharts points={points} value={value} onPick={setValue} />}
      {curve.pending && (
        <div class="prune-waiting">
          <Progress label="Trying every prune value" value={null} />
        </div>
      )}
      {!plots && <Button onClick={() => setAskedFor(table)}>Plot size and error</Button>}
      {dialog === "cut" && <WhatWasCut settings={settings.value} onClose={close} />}
      {dialog === "assignment" && <Assignment settings={settings.value} onClose={close} />}
    </section>
  );
}

function summaryOf(points: readonly PrunePoint[], value: number): string {
  const size = `Keeps ${count(result.value?.leaves ?? 0)} of ${count(points[0]?.leaves ?? 0)} leaves.`;
  const error = points.find((point) => point.value === value)?.held_out_error ?? null;
  return error === null ? size : `${size} Held-out error ${percent(error)}.`;
}
