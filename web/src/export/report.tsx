// A report as one HTML document that needs no other file, to print or to keep.

import { render } from "preact";
import { describeCheck, nameOf } from "../compare/naming";
import { count, percent, plural, sum, tenths } from "../kit";
import type { Dataset, Result, Rule, Scores } from "../state";
import { tallyOf, treeSvg } from "../tree";
import style from "./report.css?inline";

export interface Contents {
  name: string;
  result: Result;
  rules: Rule[];
  dataset: Dataset | null;
  scores: Scores | null;
}

export function reportHtml(contents: Contents): string {
  const page = document.implementation.createHTMLDocument();
  page.documentElement.lang = "en";
  render(
    <>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{`Decision tree for ${contents.result.tree.target}`}</title>
      <style>{style}</style>
    </>,
    page.head,
  );
  render(<Report {...contents} />, page.body);
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

/** Opens the browser's print dialog for the report alone. */
export function printHtml(html: string): void {
  document.querySelector(".export-print")?.remove();
  const frame = document.createElement("iframe");
  frame.className = "export-print visually-hidden";
  frame.inert = true;
  frame.title = "Report";
  frame.srcdoc = html;
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

function Report({ name, result, rules, dataset, scores }: Contents) {
  const { tree, report } = result;
  const { title, changes } = nameOf(result.settings);
  const rows = plural(sum(tree.nodes[0]?.counts ?? []), "row");
  return (
    <main>
      <h1>Decision tree for {tree.target}</h1>
      <p class="aside">
        From {name}, fitted by Shortleaf on all {rows}. Method: {[title, ...changes].join("; ")}.
      </p>
      <img alt="The tree" src={`data:image/svg+xml,${encodeURIComponent(treeSvg(tree).svg)}`} />
      <p>
        {plural(result.leaves, "leaf", "leaves")}, at most {plural(result.depth, "question")} deep.
        Cost: {tenths(report.cost)} {report.unit} ({tenths(report.tree_cost)} for the tree,{" "}
        {tenths(report.data_cost)} for the data). {report.claim}
      </p>
      <section>
        <h2>How well it predicts</h2>
        {scores ? <Evidence scores={scores} /> : <p>It has not been scored on unseen rows.</p>}
      </section>
      <h2>Rules</h2>
      <table>
        <thead>
          <tr>
            <th>If</th>
            <th>Then {tree.target} is</th>
            <th class="number">Training rows</th>
          </tr>
        </thead>
        <tbody>
          {rules.map(({ leaf, conditions }) => {
            const node = tree.nodes[leaf];
            return (
              <tr key={leaf}>
                <td class="lines">{conditions.join("\nand ") || "always"}</td>
                <td>{node && tree.classes[node.predicted]}</td>
                <td class="number">{node && tallyOf(node)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {!!dataset?.notes.length && (
        <section>
          <h2>How the table was read</h2>
          <ul>
            {dataset.notes.map(({ text }) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </section>
      )}
    </main>
  );
}

const MOST_NAMED_CLASSES = 6;

function Evidence({ scores }: { scores: Scores }) {
  const { classes, matrix, interval } = scores;
  const numbered = classes.length > MOST_NAMED_CLASSES;
  return (
    <>
      <p>
        <strong>{percent(scores.accuracy)} correct</strong> ({count(scores.correct)} of{" "}
        {count(scores.rows)}; 95% interval {percent(interval[0])} to {percent(interval[1])}). Always
        naming the commonest class gets {percent(scores.baseline)}. {describeCheck(scores)}
      </p>
      <table class={numbered ? "matrix dense" : "matrix"}>
        <thead>
          <tr>
            <th>Actual (rows), predicted (columns)</th>
            {classes.map((name, k) => (
              <th key={name}>{numbered ? k + 1 : name}</th>
            ))}
            <th>Recall</th>
            <th>Precision</th>
          </tr>
        </thead>
        <tbody>
          {classes.map((name, actual) => (
            <tr key={name}>
              <th>{numbered ? `${actual + 1}. ${name}` : name}</th>
              {matrix[actual]?.map((cell, k) => (
                <td key={k}>{k === actual ? <strong>{count(cell)}</strong> : count(cell)}</td>
              ))}
              <td>{percent(scores.recall[actual] ?? null)}</td>
              <td>{percent(scores.precision[actual] ?? null)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
