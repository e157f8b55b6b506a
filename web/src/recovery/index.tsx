// When Python fails to load or dies, says so and takes the work up again.

import { signal } from "@preact/signals";
import { render } from "preact";
import { engine } from "../engine";
import { Button, Notice } from "../kit";
import { replay } from "../state";
import "./recovery.css";

/** A second death this soon is likely caused by the work itself, which is then not repeated. */
const RELAPSE_MS = 60_000;

const news = signal<{ text: string; retry?: () => void } | null>(null);
let lastDeath = Number.NEGATIVE_INFINITY;

export function watchEngine(): void {
  render(<News />, document.body.appendChild(document.createElement("aside")));
  addEventListener("online", () => {
    if (engine.status.peek().stage === "failed") loadAgain();
  });
  engine.status.subscribe((status) => {
    if (status.stage !== "failed") return;
    if (status.during === "work") restart(status.message);
    else
      news.value = {
        text: `${status.message} Check the connection; nothing is lost.`,
        retry: loadAgain,
      };
  });
}

function loadAgain(): void {
  news.value = null;
  engine.start();
}

function restart(message: string): void {
  const relapsed = performance.now() - lastDeath < RELAPSE_MS;
  lastDeath = performance.now();
  engine.start();
  if (!relapsed) {
    setTimeout(replay); // once the interrupted calls have heard of the loss
    news.value = { text: `${message} It was started again, and your work is kept.` };
    return;
  }
  const retry = () => {
    news.value = null;
    replay();
  };
  const advice = "Your work is kept. Fewer rows, columns or levels may get further.";
  news.value = { text: `${message} ${advice}`, retry };
}

function News() {
  if (!news.value) return null;
  const { text, retry } = news.value;
  const dismiss = () => {
    news.value = null;
  };
  const action = (
    <div class="row">
      {retry && <Button onClick={retry}>Try again</Button>}
      {engine.status.value.stage !== "failed" && (
        <Button kind="quiet" icon="close" label="Dismiss" onClick={dismiss} />
      )}
    </div>
  );
  return (
    <div class="engine-news">
      <Notice kind="error" action={action}>
        {text}
      </Notice>
    </div>
  );
}
