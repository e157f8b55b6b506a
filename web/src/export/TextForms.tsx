// The tree as text or code, shown before it is copied or saved.

import { useState } from "preact/hooks";
import { Button, CopyButton, Listing, Notice, Segmented, TextField } from "../kit";
import { download, linked, stemOf, useAsk } from "../state";

const FORMS = [
  { value: "rules", label: "Rules", help: "One if-then rule for each leaf." },
  { value: "tree", label: "Outline", help: "The tree as indented text." },
  {
    value: "python",
    label: "Python",
    help: "predict(case) and predict_proba(case), with nothing to install.",
  },
  { value: "sql", label: "SQL", help: "One SELECT that adds a column named predicted." },
  { value: "dot", label: "DOT", help: "For drawing with Graphviz." },
] as const;

const chosen = linked("export", "rules");

export function TextForms({ model }: { model: string }) {
  const form = FORMS.find(({ value }) => value === chosen.value) ?? FORMS[0];
  const [table, setTable] = useState("");
  const args = { model, form: form.value, table: table || "data" };
  const { value, error, pending } = useAsk<{ text: string; suffix: string }>(
    "exporting.text",
    args,
  );
  const ready = pending ? null : value;

  return (
    <section class="stack" aria-label="Text and code">
      <div class="row spread">
        <Segmented
          label="Format"
          options={FORMS}
          value={form.value}
          onChange={(next) => {
            chosen.value = next;
          }}
        />
        <div class="row">
          <CopyButton text={ready?.text ?? null} shown=".listing" />
          <Button
            icon="download"
            disabled={!ready}
            onClick={() =>
              ready &&
              download(`${stemOf()}_${form.value}${ready.suffix}`, ready.text, "text/plain")
            }
          >
            Download
          </Button>
        </div>
      </div>
      <p class="muted">{form.help}</p>
      {form.value === "sql" && (
        <div class="export-table">
          <TextField label="Table to read" placeholder="data" value={table} onChange={setTable} />
        </div>
      )}
      {error && <Notice kind="error">{error}</Notice>}
      {value && <Listing label="Exported text" text={value.text} busy={pending} />}
    </section>
  );
}
