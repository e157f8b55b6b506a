// One line on the search, with the buttons that stop it and take it further.

import { useEffect, useRef } from "preact/hooks";
import { engine } from "../engine";
import { Button, Icon, Progress, plural, tenths } from "../kit";
import { dataset, type Result, result, searching, searchLonger, standing, stop } from "../state";
import { waitingFor } from "./Messages";

const SEARCHING_METHODS = ["mdl", "consensus", "errors"];

function verdictOf({ report, settings }: Result): string {
  const bits = report.unit === "bits";
  const within =
    settings.max_depth === null ? "" : ` within ${plural(settings.max_depth, "level")}`;
  if (report.proven) return `${bits ? "No shorter description" : "No better tree"} exists${within}`;
  if (standing.value?.ready === false) return "Stopped early";
  if (settings.method === "consensus") return "Closest to the mixture";
  if (!SEARCHING_METHODS.includes(settings.method)) return "Grown greedily, not proven";
  return `${bits ? "Shortest" : "Best"} found, not proven`;
}

function hasMoreToFind({ report, settings }: Result): boolean {
  if (standing.value?.ready === false) return true;
  return !report.proven && !standing.value?.finished && SEARCHING_METHODS.includes(settings.method);
}

export function StatusBar() {
  const [shown, busy] = [result.value, searching.value];
  const [label, done] = waitingFor("Searching", standing.value?.ready ? standing.value.done : null);
  const canGoOn = dataset.value && (!shown || hasMoreToFind(shown));
  const loading = engine.status.value.stage === "loading";

  // Each button gives way to the other, and the keyboard's place should not be lost with it.
  const bar = useRef<HTMLDivElement>(null);
  const pressed = useRef(false);
  const pressing = (action: () => unknown) => () => {
    pressed.current = true;
    action();
  };
  useEffect(() => {
    if (pressed.current && document.activeElement === document.body)
      bar.current?.querySelector("button")?.focus();
    pressed.current = false;
  }, [busy]);

  return (
    <div ref={bar} class="status-bar">
      {(busy || loading) && <Progress label={label} value={done} />}
      <p>
        <strong role="status">
          {!busy && shown?.report.proven && <Icon name="check" />}
          {busy ? `${label}…` : shown && verdictOf(shown)}
        </strong>
        {shown && (
          <span class="muted">
            {plural(shown.leaves, "leaf", "leaves")} · {plural(shown.depth, "level")} ·{" "}
            {shown.report.unit === "bits"
              ? `${tenths(shown.report.cost)} bits`
              : plural(shown.report.data_cost, "training error")}
            {loading && !busy && " · loading the engine…"}
          </span>
        )}
      </p>
      {busy && (
        <Button key="stop" kind="primary" icon="stop" onClick={pressing(stop)}>
          Stop
        </Button>
      )}
      {!busy && canGoOn && (
        <Button key="longer" icon="play" onClick={pressing(searchLonger)}>
          Search longer
        </Button>
      )}
    </div>
  );
}
