// Why the tree asks nothing, and what to try instead.

import { Button, Notice } from "../kit";
import { dataset, type Result, setSettings, standing } from "../state";

export function OneLeaf({ result }: { result: Result }) {
  const obstacle = obstacleTo(result);
  if (obstacle) return <Notice>{obstacle}</Notice>;
  if (result.report.unit !== "bits") {
    return (
      <Notice>
        The tree is a single leaf: no question that was tried saves enough errors to pay its
        penalty.
      </Notice>
    );
  }
  return (
    <Notice>
      <div class="row">
        <p>
          The tree is a single leaf: no question that was tried saves as many bits as it takes to
          state. The rows are too few, or the columns say too little.
        </p>
        {dataset.value && (
          <Button onClick={() => setSettings({ method: "gain" })}>
            Grow one anyway, by information gain
          </Button>
        )}
      </div>
    </Notice>
  );
}

function obstacleTo({ tree, settings }: Result): string | null {
  if (tree.nodes[0]?.counts.filter(Boolean).length === 1)
    return "Every row has the same class, so there is nothing to ask.";
  if (dataset.value?.columns.length === 0)
    return "No column is left to ask about. The Data view says why.";
  if (settings.max_depth === 0) return "The settings allow no questions.";
  if (standing.value?.ready === false) return "The search was stopped before its first tree.";
  return null;
}
