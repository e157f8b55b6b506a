// The Export view: every way to take the tree out of the page.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../engine";
import { Button, Notice } from "../kit";
import {
  ask,
  dataset,
  download,
  type Result,
  type Rule,
  result,
  scores,
  searching,
  source,
  stemOf,
} from "../state";
import { treeSvg } from "../tree";
import { pngOf } from "./png";
import { printHtml, reportHtml } from "./report";
import { TextForms } from "./TextForms";
import "./export.css";

export default function ExportView() {
  const shown = result.value;
  const [fault, setFault] = useState<string | null>(null);
  if (!shown) return null;

  const action = (label: string, work: () => unknown) => (
    <Button
      {...(label !== "Print" && { icon: "download" })}
      onClick={() => {
        setFault(null);
        Promise.resolve()
          .then(work)
          .catch((error) => setFault(messageOf(error)));
      }}
    >
      {label}
    </Button>
  );
  const save = (ending: string, content: BlobPart, type: string) =>
    download(`${stemOf()}-${ending}`, content, type);

  return (
    <div class="stack loose export">
      {searching.value && (
        <Notice>The search is still running. Exports hold the best tree so far.</Notice>
      )}
      <div class="export-files">
        <Offer title="Model" help="Opens again here, on the command line and in Python.">
          {action("Model file", () => save("model.json", shown.model, "application/json"))}
        </Offer>
        <Offer title="Picture" help="The whole tree with its legend, for a paper or a slide.">
          {action("SVG", () => save("tree.svg", treeSvg(shown.tree).svg, "image/svg+xml"))}
          {action("PNG", async () =>
            save("tree.png", await pngOf(treeSvg(shown.tree)), "image/png"),
          )}
        </Offer>
        <Offer title="Report" help="The tree, its scores, its rules and how the table was read.">
          {action("HTML", async () => save("report.html", await report(shown), "text/html"))}
          {action("Print", async () => printHtml(await report(shown)))}
        </Offer>
      </div>
      {fault && <Notice kind="error">{fault}</Notice>}
      <TextForms model={shown.model} />
    </div>
  );
}

async function report(shown: Result): Promise<string> {
  const name = source.value?.files[0]?.name ?? "a table";
  const present = { name, result: shown, dataset: dataset.value, scores: scores.value };
  const rules = await ask<Rule[]>("explore.rules", { model: shown.model });
  return reportHtml({ ...present, rules });
}

function Offer({
  title,
  help,
  children,
}: {
  title: string;
  help: string;
  children: ComponentChildren;
}) {
  return (
    <section class="card stack" aria-label={title}>
      <div class="stack tight">
        <h2>{title}</h2>
        <p class="muted">{help}</p>
      </div>
      <div class="row">{children}</div>
    </section>
  );
}
