// What every lesson has: a few paragraphs, one thing to try, a live picture, and ways onward.

import type { ComponentChildren } from "preact";
import { engine } from "../../engine";
import { Button, Icon, Notice, Progress } from "../../kit";
import { lesson } from "../../state";
import { addressOf, LESSONS } from "../catalogue";
import { set } from "./linking";
import { presenting, step, usePresentation } from "./presenting";
import type { Answer } from "./useEngine";
import { type Handover, openInWorkbench } from "./workbench";

export interface Step {
  text: ComponentChildren;
  /** Sets the picture when a presentation reaches this step. */
  show?: () => void;
}

interface LessonProps {
  steps: readonly Step[];
  task: Step;
  /** What the task has shown, once it is done. */
  outcome: string | false | null | undefined;
  /** The answer that the picture is drawn from. */
  answer: Answer<unknown>;
  workbench: Handover;
  /** Those that need no answer, so that they keep the focus while one is awaited. */
  controls?: ComponentChildren;
  children: ComponentChildren;
}

export function Lesson({
  steps,
  task,
  outcome,
  answer,
  workbench,
  controls,
  children,
}: LessonProps) {
  const index = LESSONS.findIndex(({ id }) => id === lesson.value);
  const slides = presenting.value === "yes";
  const at = Math.min(step.value, steps.length);

  function move(by: number) {
    const next = [...steps, task][at + by];
    if (!next) return;
    step.value = at + by;
    next.show?.();
  }
  usePresentation(move);

  const paragraphs = steps.map(({ text }, position) => <p key={position}>{text}</p>);
  return (
    <main class="lesson">
      <div class="lesson-lead lesson-prose stack">
        <div class="row spread">
          <span class="muted">
            Lesson {index + 1} of {LESSONS.length}
          </span>
          <Button
            kind="quiet"
            aria-pressed={slides}
            onClick={set(presenting, slides ? "no" : "yes")}
          >
            Present
          </Button>
        </div>
        <h1>{LESSONS[index]?.title}</h1>
        <div aria-live="polite">{paragraphs[slides ? at : 0]}</div>
      </div>
      <section
        class="lesson-task stack tight"
        aria-label="Try this"
        hidden={slides && at < steps.length}
      >
        <h2>Try this</h2>
        <p>{task.text}</p>
      </section>
      <figure class="lesson-picture card stack" aria-label="Lesson picture" aria-busy={answer.busy}>
        {controls && <div class="lesson-controls">{controls}</div>}
        <Trouble error={answer.error} />
        {answer.value ? children : !answer.error && <Waiting />}
      </figure>
      <div class="lesson-outcome" role="status">
        {outcome && (!slides || at === steps.length) && (
          <p>
            <Icon name="check" />
            {outcome}
          </p>
        )}
      </div>
      {!slides && <div class="lesson-more lesson-prose stack">{paragraphs.slice(1)}</div>}
      <nav class="lesson-onward row spread" aria-label="Onward">
        {slides ? (
          <div class="row">
            <Button icon="back" label="Previous step" onClick={() => move(-1)} />
            <span class="muted number">
              {at + 1} / {steps.length + 1}
            </span>
            <Button icon="forward" label="Next step" onClick={() => move(1)} />
          </div>
        ) : (
          <Button onClick={() => openInWorkbench(workbench)}>Open in the workbench</Button>
        )}
        {(!slides || at === steps.length) && <Next after={index} slides={slides} />}
      </nav>
    </main>
  );
}

function Next({ after, slides }: { after: number; slides: boolean }) {
  const next = LESSONS[after + 1];
  const mode = next && slides ? "&x.lesson.present=yes" : "";
  return (
    <a class="button quiet" href={addressOf(next?.id ?? "") + mode}>
      {next ? "Next lesson" : "All lessons"}
      <Icon name="forward" />
    </a>
  );
}

function Trouble({ error }: { error: string | null }) {
  const afresh = (
    <a class="button" href={`#lesson=${lesson.value}`}>
      Start again
    </a>
  );
  return error ? (
    <Notice kind="error" action={afresh}>
      {error}
    </Notice>
  ) : null;
}

function Waiting() {
  const status = engine.status.value;
  const loading = status.stage === "loading";
  const label = loading ? "Loading the engine" : "Computing";
  return (
    <div class="lesson-waiting stack">
      <span class="muted">{label}…</span>
      <Progress label={label} value={loading ? status.progress : null} />
    </div>
  );
}
