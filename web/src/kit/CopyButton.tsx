// A button that copies a text, and says so until the text changes.

import { useState } from "preact/hooks";
import { Button } from "./Button";

/** `shown` selects the element that shows the text. With no text yet, the button is disabled. */
export function CopyButton({ text, shown }: { text: string | null; shown: string }) {
  const [copied, setCopied] = useState<string | null>(null);
  const done = text !== null && copied === text;

  async function copy() {
    // Where the clipboard is out of reach, as on plain http, the text is left selected.
    await (navigator.clipboard?.writeText(text ?? "") ?? Promise.reject()).then(
      () => setCopied(text),
      () => select(document.querySelector(shown)),
    );
  }

  return (
    <Button icon={done ? "check" : "copy"} disabled={text === null} onClick={copy}>
      {done ? "Copied" : "Copy"}
    </Button>
  );
}

function select(element: Element | null): void {
  if (element instanceof HTMLInputElement) element.select();
  else if (element) getSelection()?.selectAllChildren(element);
}
