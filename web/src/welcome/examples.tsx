// The gallery's cards and the opening picture, drawn from the trees that the build found.

import { useEffect, useState } from "preact/hooks";
import { classColour, plural, sum } from "../kit";
import { openExample, type TreeData } from "../state";
import { type Example, solvedExample } from "../state/examples";
import { measures } from "../tree/fonts";
import { layOut } from "../tree/layout";
import { Still, TEXT } from "../tree/shapes";
import { itemsOf } from "../tree/structure";

function useSolved(id: string) {
  const [solved, setSolved] = useState<Awaited<ReturnType<typeof solvedExample>>>(null);
  useEffect(() => void solvedExample(id).then(setSolved), [id]);
  return solved?.searched.result;
}

export function Showpiece() {
  const tree = useSolved("penguins")?.tree;
  const layout = tree && layOut(tree, itemsOf(tree, new Set()), measures.value);
  return (
    <svg
      class="showpiece tree-view"
      viewBox={layout && `0 0 ${layout.width} ${layout.height}`}
      aria-hidden="true"
      {...TEXT}
    >
      {layout && <Still boxes={layout.boxes} />}
    </svg>
  );
}

export function ExampleCard({ example }: { example: Example }) {
  const result = useSolved(example.id);
  return (
    <li class="example">
      <div class="example-text">
        <h3>
          <button type="button" onClick={() => openExample(example.id)}>
            {example.title}
          </button>
        </h3>
        <p>{example.question}</p>
        <p class="muted">
          {plural(example.rows, "row")}
          {result && ` · ${plural(result.leaves, "leaf", "leaves")}`}
        </p>
      </div>
      <svg viewBox="-6 -6 112 92" aria-hidden="true">
        {result && <Sprig tree={result.tree} />}
      </svg>
      <p class="example-credit">{example.credit}</p>
    </li>
  );
}

/** A tree's bare shape, with its leaves evenly spread. */
function Sprig({ tree }: { tree: TreeData }) {
  const items = itemsOf(tree, new Set());
  const leaves = items.filter(({ node }) => !node.children.length);
  const step = 80 / Math.max(...items.map(({ depth }) => depth), 1);
  const across = new Map(
    leaves.map(({ id }, index) => [id, ((index + 0.5) * 100) / leaves.length]),
  );
  const xOf = (id: number) => across.get(id) ?? 50;
  for (const { id, node } of items.toReversed()) {
    if (node.children.length) across.set(id, sum(node.children.map(xOf)) / node.children.length);
  }
  const rows = sum(tree.nodes[0]?.counts ?? []);
  return (
    <>
      {items.slice(1).map(({ id, node, depth }) => {
        const [from, to, y] = [xOf(node.parent), xOf(id), (depth - 0.5) * step];
        return (
          <path
            key={id}
            d={`M${from} ${y - step / 2}C${from} ${y} ${to} ${y} ${to} ${y + step / 2}`}
            stroke-width={0.8 + (4 * sum(node.counts)) / rows}
          />
        );
      })}
      {leaves.map(({ id, node, depth }) => (
        <circle
          key={id}
          cx={xOf(id)}
          cy={items.length > 1 ? depth * step : 40}
          r={Math.max(2, Math.min(5, 40 / leaves.length))}
          fill={classColour(node.predicted)}
        />
      ))}
    </>
  );
}
