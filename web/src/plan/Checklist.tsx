// A plan as numbered steps, for the screen and for paper.

import { render } from "preact";
import { printHtml } from "../export/report";
import styles from "./checklist.css?inline";
import type { Steps } from "./types";
import "./checklist.css";

export function Checklist({ rules, steps }: Pick<Steps, "rules" | "steps">) {
  return (
    <div class="checklist">
      <p>{rules.join(" ")}</p>
      <ol aria-label="Steps">
        {steps.map(({ number, action, guessed, answers }) => (
          <li key={number} class={guessed ? "guessed" : undefined}>
            <b>
              {number}. {action}
            </b>
            <ul>
              {answers.map((answer, index) => (
                <li key={index}>
                  {answer.text}
                  {answer.likeliest && "*"} → {answer.then}
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function printChecklist(title: string, steps: Steps): void {
  const page = document.implementation.createHTMLDocument(title);
  render(
    <>
      <style>{`body { font: 11pt/1.45 system-ui, sans-serif; } ${styles}`}</style>
      <h1>{title}</h1>
      <Checklist {...steps} />
    </>,
    page.body,
  );
  printHtml(`<!doctype html>${page.documentElement.outerHTML}`);
}
