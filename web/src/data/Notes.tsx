// The reader's decisions. One that it could not make alone comes with the buttons that settle it.

import { Button, Notice } from "../kit";
import { change, type Switches } from "./switches";
import type { Note } from "./types";

const ANSWERS: Record<string, [string, Switches][]> = {
  dates: [
    ["Day first", { day_first: true }],
    ["Month first", { day_first: false }],
  ],
  decimal: [
    ["Decimal point", { decimal: "." }],
    ["Decimal comma", { decimal: "," }],
  ],
};

export const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function Warning({ note }: { note: Note }) {
  const answers = ANSWERS[note.topic]?.map(([label, patch]) => (
    <Button key={label} onClick={() => change(patch)}>
      {label}
    </Button>
  ));
  return (
    <Notice>
      <div class="stack tight data-note">
        <p>
          {note.column !== null && <strong>{note.column}: </strong>}
          {sentence(note.text)}
        </p>
        {answers && <div class="row">{answers}</div>}
      </div>
    </Notice>
  );
}

export function NoteList({ notes }: { notes: readonly Note[] }) {
  if (!notes.length) return null;
  return (
    <ul class="data-notes muted">
      {notes.map(({ text }) => (
        <li key={text}>{sentence(text)}</li>
      ))}
    </ul>
  );
}
