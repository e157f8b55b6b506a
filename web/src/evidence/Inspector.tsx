// All that is known about the selected node.

import { Button, ClassBar, ClassName, count, percent, plural, sum } from "../kit";
import { dataset, type Result, selectNode, view } from "../state";
import { pathTo } from "../tree";
import { NodeBits } from "./NodeBits";

export function Inspector({ result, id }: { result: Result; id: number }) {
  const { tree } = result;
  const node = tree.nodes[id];
  if (!node) return null;
  const rows = sum(node.counts);
  const present = [...node.counts.entries()]
    .filter(([, part]) => part > 0)
    .sort((a, b) => b[1] - a[1]);
  const path = pathTo(tree, id)
    .slice(1)
    .flatMap((step) => tree.nodes[step] ?? []);
  const siblings =
    tree.nodes[node.parent]?.children.flatMap((other) =>
      other === id ? [] : (tree.nodes[other] ?? []),
    ) ?? [];
  const twin =
    !node.children.length &&
    siblings.length > 0 &&
    siblings.every((other) => !other.children.length && other.predicted === node.predicted);
  return (
    <section class="stack inspector" aria-label="Selected node">
      <div class="inspector-head">
        <h2>
          {node.children.length ? (
            `Asks about ${node.question}`
          ) : (
            <>
              Predicts <ClassName index={node.predicted} name={tree.classes[node.predicted]} />
            </>
          )}
        </h2>
        <Button
          kind="quiet"
          icon="close"
          label="Clear the selection"
          onClick={() => selectNode(null)}
        />
      </div>
      {path.length > 0 && (
        <ul class="chips" aria-label="Answers that lead here">
          {path.map((step) => (
            <li key={step.parent}>
              {tree.nodes[step.parent]?.question} <strong>{step.answer}</strong>
            </li>
          ))}
        </ul>
      )}
      <ClassBar counts={node.counts} />
      <dl class="facts">
        {present.map(([index, part]) => [
          <dt key={`name ${index}`}>
            <ClassName index={index} name={tree.classes[index]} />
          </dt>,
          <dd key={index}>
            {count(part)} <span class="muted share">{percent(part / rows)}</span>
          </dd>,
        ])}
      </dl>
      <NodeBits id={id} leaf={!node.children.length} />
      {twin && (
        <p class="muted">
          The leaf beside this one predicts the same class. The question stays because they differ
          in how sure they are.
        </p>
      )}
      {dataset.value && view.value !== "data" && (
        <Button
          onClick={() => {
            view.value = "data";
          }}
        >
          Show its {plural(rows, "row")}
        </Button>
      )}
    </section>
  );
}
