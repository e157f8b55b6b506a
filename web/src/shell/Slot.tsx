// A view that is downloaded when it is first shown, and whose failure leaves the rest standing.

import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { messageOf } from "../engine";
import { Button, Notice } from "../kit";

const MODULES = {
  scatter: () => import("../scatter"),
  data: () => import("../data"),
  predict: () => import("../predict"),
  compare: () => import("../compare"),
  plan: () => import("../plan"),
  export: () => import("../export"),
  prune: () => import("../prune"),
  lessons: () => import("../lessons"),
};

export type SlotName = keyof typeof MODULES;

const loaded = new Map<string, ComponentType>();

export function Slot({ name }: { name: SlotName }) {
  return <Loader key={name} name={name} />;
}

function Loader({ name }: { name: SlotName }) {
  const [View, setView] = useState(() => loaded.get(name));
  const [failed, setFailed] = useState(false);
  const [error, retry] = useErrorBoundary(console.error);
  useEffect(() => {
    MODULES[name]().then(
      (module) => {
        loaded.set(name, module.default);
        setView(() => module.default);
      },
      () => setFailed(true),
    );
  }, [name]);
  if (failed) {
    // A browser does not fetch a module twice, so only a reload can try again.
    const reload = <Button onClick={() => location.reload()}>Reload</Button>;
    return (
      <Notice kind="error" action={reload}>
        This part of the page could not be downloaded.
      </Notice>
    );
  }
  if (error) {
    return (
      <Notice kind="error" action={<Button onClick={retry}>Try again</Button>}>
        This view failed: {messageOf(error)}
      </Notice>
    );
  }
  return View ? <View /> : null;
}
