// Things that hold other things: a dialog, a fold, a notice, a row of figures.

import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { Icon } from "./Icon";

interface Holder {
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. */
export function Dialog({
  title,
  wide,
  onClose,
  children,
}: Holder & { title: string; wide?: boolean; onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus());
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={id}
      onClose={onClose}
    >
      <div class="stack">
        <div class="row spread">
          <h2 id={id}>{title}</h2>
          <Button kind="quiet" icon="close" label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** Its children exist only while it is open, so a closed fold asks nothing of the engine. */
export function Fold({
  title,
  open = false,
  children,
}: Holder & { title: string; open?: boolean }) {
  const [shown, setShown] = useState(open);
  return (
    <details class="fold" open={shown} onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>
        <Icon name="forward" />
        {title}
      </summary>
      {shown && <div class="stack">{children}</div>}
    </details>
  );
}

interface NoticeProps extends Holder {
  kind?: "note" | "error";
  action?: ComponentChildren;
}

export function Notice({ kind = "note", action, children }: NoticeProps) {
  return (
    <div class={`notice ${kind}`} role={kind === "error" ? "alert" : undefined}>
      <div>{children}</div>
      {action}
    </div>
  );
}

/** `value` runs from 0 to 1, or is null where the end is not known. */
export function Progress({ label, value }: { label: string; value: number | null }) {
  const done = value === null ? undefined : Math.round(Math.min(value, 1) * 100);
  return (
    <div
      class={value === null ? "progress endless" : "progress"}
      role="progressbar"
      aria-label={label}
      aria-valuenow={done}
    >
      <div style={done === undefined ? undefined : { scale: `${done / 100} 1` }} />
    </div>
  );
}

/** Headline figures, as [label, value] pairs. */
export function Stats({ items }: { items: readonly (readonly [string, ComponentChildren])[] }) {
  return (
    <dl class="stats">
      {items.map(([label, value]) => (
        <div key={label} class="stat">
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
