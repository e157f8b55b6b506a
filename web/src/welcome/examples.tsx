// The gallery's cards and the opening picture, drawn from the trees that the build found.

import { useEffect, useState } from "preact/hooks";
import { plural } from "../kit";
import { openExample } from "../state";
import { type Example, solvedExample } from "../state/examples";
import { measures } from "../tree/fonts";
import { spotsOf } from "../tree/geometry";
import { layOut } from "../tree/layout";
import { Sketch } from "../tree/Sketch";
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
        {result && (
          <Sketch tree={result.tree} spots={spotsOf(result.tree.nodes, 100, 0, 80)} em={9} />
        )}
      </svg>
      <p class="example-credit">{example.credit}</p>
    </li>
  );
}
