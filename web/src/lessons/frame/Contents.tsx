// The list of lessons.

import { Notice } from "../../kit";
import { lesson } from "../../state";
import { addressOf, LESSONS } from "../catalogue";

export function Contents() {
  return (
    <main class="lesson-contents stack loose">
      {lesson.value && (
        <Notice kind="error">This link names no lesson. Here are all of them.</Notice>
      )}
      <div class="stack">
        <h1>How a tree is learned</h1>
        <p class="lesson-prose">
          Short lessons, each with one point and one thing to try. Every picture is computed on your
          device as you watch, and every state of it is a link.
        </p>
      </div>
      <ol>
        {LESSONS.map(({ id, title, summary, glyph }, index) => (
          <li key={id}>
            <a class="card" href={addressOf(id)}>
              <svg viewBox="0 0 96 56" aria-hidden="true">
                <path d={glyph} />
              </svg>
              <span class="muted">Lesson {index + 1}</span>
              <h2>{title}</h2>
              <p>{summary}</p>
            </a>
          </li>
        ))}
      </ol>
    </main>
  );
}
