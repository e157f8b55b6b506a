// The left-hand column: the table, what to predict, and how.

import { useState } from "preact/hooks";
import { FileButton, Fold, plural, Select } from "../kit";
import {
  type Dataset,
  dataset,
  METHODS,
  openFiles,
  result,
  setReadOptions,
  setSettings,
  settings,
  source,
  view,
} from "../state";
import { exampleNamed } from "../state/examples";
import { keysOf, SETTINGS, toText } from "../state/settings";
import { SettingField } from "./SettingField";

const LONG_TITLE = 16;

export function Controls() {
  const table = dataset.value;
  const example = exampleNamed(source.value?.example);
  const title = example?.title ?? source.value?.files.map((file) => file.name).join(", ") ?? "";
  const warnings = table?.notes.filter((note) => note.warning).length ?? 0;
  const ignored = table?.fields.filter((field) => field.role === "ignored").length ?? 0;
  const remarks = [
    ignored && `${plural(ignored, "column")} left out`,
    warnings && `${plural(warnings, "thing")} to check`,
  ].filter(Boolean);
  return (
    <section class="controls stack" aria-label="Table and settings">
      <div class="source">
        <h1 class={title.length > LONG_TITLE ? "long" : undefined}>{title}</h1>
        <p class="muted">
          {table
            ? `${plural(table.rows, "row")}, ${plural(table.fields.length, "column")}`
            : `A saved model that predicts ${result.value?.tree.target}`}
        </p>
        <FileButton label="Open a data file" onFiles={openFiles}>
          Open
        </FileButton>
      </div>
      {remarks.length > 0 && (
        <button
          type="button"
          class="link"
          onClick={() => {
            view.value = "data";
          }}
        >
          {remarks.join(", ")}
        </button>
      )}
      {table && <Choices table={table} />}
    </section>
  );
}

function Choices({ table }: { table: Dataset }) {
  const chosen = settings.value;
  const advanced = keysOf(SETTINGS).filter(
    (key) => key !== "method" && (SETTINGS[key].applies?.(chosen) ?? true),
  );
  const changed = advanced.filter((key) => toText(chosen[key]) !== toText(SETTINGS[key].initial));
  return (
    <>
      <div class="main-choices">
        <Target table={table} />
        <Select
          label="Method"
          options={METHODS}
          value={chosen.method}
          help={METHODS.find(({ value }) => value === chosen.method)?.help}
          onChange={(method) => setSettings({ method })}
        />
      </div>
      <Fold title={changed.length ? `Advanced (${changed.length} changed)` : "Advanced"}>
        {advanced.map((key) => (
          <SettingField
            key={key}
            row={SETTINGS[key]}
            value={chosen[key]}
            onChange={(value) => setSettings({ [key]: value })}
          />
        ))}
        {changed.length > 0 && (
          <button
            type="button"
            class="link"
            onClick={() =>
              setSettings(Object.fromEntries(changed.map((key) => [key, SETTINGS[key].initial])))
            }
          >
            Back to the defaults
          </button>
        )}
      </Fold>
    </>
  );
}

/** Columns that cannot serve come last. Choosing one anyway gets the engine's reason. */
function Target({ table }: { table: Dataset }) {
  const [wanted, setWanted] = useState<string | null>(null);
  const serves = (field: Dataset["fields"][number]) => field.can_be_class || field.role === "class";
  const options = [
    ...table.fields.filter(serves).map(({ name }) => ({ value: name, label: name })),
    ...table.fields
      .filter((field) => !serves(field))
      .map(({ name }) => ({ value: name, label: name, group: "Not classes" })),
  ];
  async function choose(target: string) {
    setWanted(target);
    await setReadOptions({ target });
    setWanted((latest) => (latest === target ? null : latest));
  }
  return (
    <Select label="Target" options={options} value={wanted ?? table.target} onChange={choose} />
  );
}
