// A file in, and the same file out with its predictions. They follow the tree when it changes.

import { computed, signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { messageOf } from "../engine";
import { Button, ClassName, count, FileButton, Notice, Progress, plural } from "../kit";
import {
  contents,
  download,
  type Result,
  type SourceFile,
  searching,
  source,
  stemOf,
  useAsk,
} from "../state";

interface Predictions {
  csv: Uint8Array<ArrayBuffer>;
  rows: number;
  /** How many rows got each class. */
  counts: number[];
  notes: { text: string; warning: boolean }[];
}

const MOST_NOTES = 8;

/** Forgotten when another table is opened. */
const chosen = computed(() => {
  source.value;
  return signal<SourceFile[] | null>(null);
});

export function WholeFile({ result }: { result: Result }) {
  const held = chosen.value;
  const files = held.value;
  const [unreadable, setUnreadable] = useState<string | null>(null);
  const args = files && !searching.value ? { model: result.model, files } : null;
  const { value, error, pending } = useAsk<Predictions>("predicting.whole_file", args, {
    stepped: true,
  });
  const name = files?.[0]?.name;
  const fault = unreadable ?? (pending ? null : error);

  async function choose(picked: File[]) {
    setUnreadable(null);
    held.value = await contents(picked).catch((problem) => {
      setUnreadable(messageOf(problem));
      return null;
    });
  }

  return (
    <section class="stack whole-file" aria-label="A whole file">
      <div class="row spread">
        <h2>A whole file</h2>
        <FileButton label="Choose a file to predict" onFiles={choose}>
          Choose a file
        </FileButton>
      </div>
      {fault && <Notice kind="error">{fault}</Notice>}
      {files && (pending || !args) && (
        <>
          <div class="row spread">
            <span class="muted">
              {args ? `Predicting ${name}` : "Waiting for the search to end"}
            </span>
            <Button
              onClick={() => {
                held.value = null;
              }}
            >
              Cancel
            </Button>
          </div>
          <Progress label="Predicting" value={null} />
        </>
      )}
      {value && !pending && (
        <>
          <p role="status" class="file-name">
            Predicted {plural(value.rows, "row")} of {name}:
          </p>
          <ul class="legend" aria-label="Predicted classes">
            {value.counts.map(
              (rows, index) =>
                rows > 0 && (
                  <li key={index}>
                    <ClassName
                      index={index}
                      name={`${result.tree.classes[index]}: ${count(rows)}`}
                    />
                  </li>
                ),
            )}
          </ul>
          {value.notes.slice(0, MOST_NOTES).map(({ text, warning }) =>
            warning ? (
              <Notice key={text}>{text}</Notice>
            ) : (
              <p key={text} class="muted">
                {text}
              </p>
            ),
          )}
          {value.notes.length > MOST_NOTES && (
            <p class="muted">And {plural(value.notes.length - MOST_NOTES, "more note")}.</p>
          )}
          <div class="row">
            <Button
              kind="primary"
              icon="download"
              onClick={() => download(`${stemOf(name)}-predicted.csv`, value.csv, "text/csv")}
            >
              Download predictions
            </Button>
          </div>
        </>
      )}
    </section>
  );
}
