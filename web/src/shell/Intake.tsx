// Takes a table that is dropped or pasted anywhere on the page.

import { useEffect, useState } from "preact/hooks";
import { openFiles } from "../state";

export function openText(text: string): void {
  void openFiles([new File([text], "Pasted table")]);
}

export function Intake() {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = <Type extends keyof DocumentEventMap>(
      type: Type,
      listener: (event: DocumentEventMap[Type]) => void,
    ) => document.addEventListener(type, listener, { signal: listening.signal });

    // A file input, and a view that prevents the default, take their own drops.
    const isOurs = (event: DragEvent) =>
      !event.defaultPrevented &&
      !(event.target instanceof HTMLInputElement) &&
      Boolean(event.dataTransfer?.types.includes("Files"));

    on("dragover", (event) => {
      const ours = isOurs(event);
      if (ours) event.preventDefault();
      setDragging(ours);
    });
    on("dragleave", (event) => event.relatedTarget || setDragging(false));
    on("drop", (event) => {
      setDragging(false);
      if (!isOurs(event)) return;
      event.preventDefault();
      void openFiles([...(event.dataTransfer?.files ?? [])]);
    });
    on("paste", ({ target, clipboardData }) => {
      const typing =
        target instanceof Element && target.closest("input:not([type=file]), textarea");
      if (typing || !clipboardData) return;
      // A spreadsheet offers its cells both as text and as a picture.
      const text = clipboardData.getData("text/plain");
      if (text.trim().includes("\n")) openText(text);
      else if (clipboardData.files.length) void openFiles([...clipboardData.files]);
    });
    return () => listening.abort();
  }, []);
  return dragging ? (
    <div class="drop-veil">
      <p>Drop to open. The file stays on this device.</p>
    </div>
  ) : null;
}
