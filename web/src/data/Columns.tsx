// Every column of the file with its distribution, its notes, and the switches for type and use.

import { useState } from "preact/hooks";
import { Button, Checkbox, count, type Option, plural, Select, TextField } from "../kit";
import type { Kind } from "../state";
import { Histogram } from "./Histogram";
import { NoteList } from "./Notes";
import { setKind, setUsed, switches } from "./switches";
import type { Distribution, Field, Note } from "./types";
import { useDistributions } from "./useDistributions";

const PAGE = 40;

export const KIND_NAMES: Record<Kind, string> = {
  numeric: "Number",
  categorical: "Category",
  date: "Date",
};
const KINDS = Object.entries(KIND_NAMES).map(
  ([value, label]) => ({ value, label }) as Option<Kind>,
);

export function Columns({ fields, notes }: { fields: readonly Field[]; notes: readonly Note[] }) {
  const [sought, setSought] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const found = fields.filter(({ name }) => name.toLowerCase().includes(sought.toLowerCase()));
  const shown = found.slice(0, limit);
  const distributions = useDistributions(shown);
  return (
    <div class="stack">
      {(fields.length > PAGE || sought) && (
        <TextField label="Find a column" value={sought} onChange={setSought} />
      )}
      <ul class="data-columns" aria-label="Columns">
        {shown.map((field) => (
          <li key={field.name}>
            <ColumnCard field={field} notes={notes} distribution={distributions.get(field.name)} />
          </li>
        ))}
      </ul>
      {found.length > limit && (
        <Button onClick={() => setLimit(limit + PAGE)}>
          Show more ({count(found.length - limit)} left)
        </Button>
      )}
    </div>
  );
}

interface CardProps {
  field: Field;
  notes: readonly Note[];
  distribution: Distribution | undefined;
}

export function ColumnCard({ field, notes, distribution }: CardProps) {
  const { name, role } = field;
  const { use = [], ignore = [], types = {} } = switches.value;
  const used = use.includes(name) || (role === "used" && !ignore.includes(name));
  return (
    <div class={`data-column ${role}`}>
      <div class="data-column-name">
        {role !== "class" && (
          <Checkbox
            label={`Use ${name}`}
            hideLabel
            value={used}
            onChange={(value) => setUsed(name, value)}
          />
        )}
        <div>
          <strong>{name}</strong>
          <p class="muted">{summary(field)}</p>
        </div>
      </div>
      {role !== "ignored" && <Histogram of={distribution} />}
      {role === "class" ? (
        <span class="muted">To be predicted</span>
      ) : (
        <Select
          label={`Type of ${name}`}
          hideLabel
          options={KINDS}
          value={(Object.hasOwn(types, name) && types[name]) || field.kind}
          onChange={(kind) => setKind(name, kind)}
        />
      )}
      <NoteList notes={notes.filter((note) => note.column === name)} />
    </div>
  );
}

function summary({ kind, role, distinct, missing }: Field): string {
  const gaps = missing ? `${count(missing)} missing` : "none missing";
  if (role === "class") return plural(distinct, "class", "classes");
  return kind === "categorical" ? `${plural(distinct, "category", "categories")}, ${gaps}` : gaps;
}
