// The right-hand column: what the tree is worth, and why.

import { useEffect, useRef } from "preact/hooks";
import { Fold } from "../kit";
import { dataset, result, scores, selectedNode } from "../state";
import { ByClass } from "./ByClass";
import { CheckFields } from "./CheckFields";
import { Importance } from "./Importance";
import { Inspector } from "./Inspector";
import { RunnersUp } from "./RunnersUp";
import { ScoreCard } from "./ScoreCard";

export function Evidence() {
  const column = useRef<HTMLElement>(null);
  useEffect(() => {
    if (selectedNode.value !== null) column.current?.scrollTo(0, 0); // to the inspector
  }, [selectedNode.value]);
  return (
    <aside ref={column} class="evidence stack loose" aria-label="Evidence">
      {result.value && selectedNode.value !== null && (
        <Inspector result={result.value} id={selectedNode.value} />
      )}
      <ScoreCard />
      <div class="folds">
        {dataset.value && (
          <Fold title="Hold-out, folds or test file">
            <CheckFields />
          </Fold>
        )}
        <Fold title="Class by class">
          {scores.value ? <ByClass scores={scores.value} /> : <p class="muted">No scores yet.</p>}
        </Fold>
        <Fold title="Columns that matter">
          <Importance />
        </Fold>
        {dataset.value && result.value && (
          <Fold title="Runner-up trees">
            <RunnersUp tree={result.value.tree} />
          </Fold>
        )}
      </div>
    </aside>
  );
}
