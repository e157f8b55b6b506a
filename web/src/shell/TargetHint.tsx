// A file rarely says which column to predict, so until the user has chosen, the guess is shown.

import { signal } from "@preact/signals";
import { Button } from "../kit";
import { dataset, setReadOptions, source } from "../state";

const MOST_OFFERED = 4;
const MOST_CLASSES_OFFERED = 12;
/** A file that names its class, and a column whose name says that it is the class. */
const DECLARING = /\.names$/i;
const TELLING = /^(class|target|label|outcome|y)$/i;

const dismissedFor = signal<unknown>(null);

export function TargetHint() {
  const [table, given] = [dataset.value, source.value];
  if (!table || !given || given.options.target || dismissedFor.value === given.files) return null;
  if (given.files.some((file) => DECLARING.test(file.name))) return null;
  const fallback = table.notes.find((note) => note.topic === "class" && note.column === null);
  if (!fallback && TELLING.test(table.target)) return null;
  const others = table.fields
    .filter(
      (field) =>
        field.can_be_class && field.role !== "class" && field.distinct <= MOST_CLASSES_OFFERED,
    )
    .slice(0, MOST_OFFERED);
  if (!fallback && !others.length) return null;
  const last = table.fields.at(-1)?.name === table.target;
  return (
    <div class="target-hint">
      <div class="row">
        <span>
          {fallback?.text ?? (
            <>
              Predicting <strong>{table.target}</strong>
              {last && ", the last column"}. Or choose
            </>
          )}
        </span>
        {others.map(({ name }) => (
          <Button key={name} onClick={() => setReadOptions({ target: name })}>
            {name}
          </Button>
        ))}
      </div>
      <Button
        kind="quiet"
        icon="close"
        label="Keep this column"
        onClick={() => {
          dismissedFor.value = given.files;
        }}
      />
    </div>
  );
}
