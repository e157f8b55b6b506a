// The data view: what was read, what was decided about it, and the switches that overrule that.

import { signal } from "@preact/signals";
import { Button, count, Fold, Notice, plural, Segmented } from "../kit";
import { bound, selectedRows, selectNode, useAsk } from "../state";
import { Columns } from "./Columns";
import { FileSwitches, SheetChoice } from "./FileSwitches";
import { NoteList, Warning } from "./Notes";
import { Preview } from "./Preview";
import { change, reshape, switches } from "./switches";
import type { Layout } from "./types";
import "./data.css";

const MOST_WARNINGS = 3;
const PANES = [
  { value: "rows", label: "Rows" },
  { value: "columns", label: "Columns" },
];

const pane = signal("rows");

export default function DataPanel() {
  const { value: layout, error } = useAsk<Layout>("preview.layout", {});
  if (error) return <Notice kind="error">{error}</Notice>;
  if (!layout) return <p class="empty muted">Waiting for the engine…</p>;
  const warnings = layout.notes.filter((note) => note.warning);
  const unshown = warnings.length - MOST_WARNINGS;
  const listed = layout.notes.filter(
    (note) => note.column === null && !warnings.slice(0, MOST_WARNINGS).includes(note),
  );
  return (
    <div class="data-view stack">
      <div class="row spread">
        <Summary layout={layout} />
        <Segmented label="Show" options={PANES} {...bound(pane)} />
      </div>
      {layout.sheets.length > 1 && <SheetChoice layout={layout} />}
      {warnings.slice(0, MOST_WARNINGS).map((note) => (
        <Warning key={`${note.column}: ${note.text}`} note={note} />
      ))}
      {unshown > 0 && <p class="muted">{plural(unshown, "more warning")} under Columns.</p>}
      <NoteList notes={listed} />
      <Fold title="How the file is read">
        <FileSwitches now={switches.value} layout={layout} change={change} reshape={reshape} />
      </Fold>
      {pane.value === "rows" ? (
        <Preview layout={layout} />
      ) : (
        <Columns fields={layout.fields} notes={layout.notes} />
      )}
    </div>
  );
}

function Summary({ layout }: { layout: Layout }) {
  const selected = selectedRows.value;
  const leftOut = layout.fields.filter((field) => field.role === "ignored").length;
  return (
    <div class="row">
      <p role="status">
        <strong>
          {selected && `${count(selected.length)} of `}
          {plural(layout.rows, "row")}
        </strong>
        {selected ? " selected" : `, ${plural(layout.fields.length, "column")}`}
        {!selected && leftOut > 0 && `, ${count(leftOut)} left out`}
      </p>
      {selected && (
        <Button kind="quiet" onClick={() => selectNode(null)}>
          Show all
        </Button>
      )}
    </div>
  );
}
