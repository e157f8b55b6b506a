// The Tree view: the current result as a diagram, an outline or rules.

import { useMemo } from "preact/hooks";
import { Checkbox, count, Legend, Notice, Segmented } from "../kit";

import * as state from "../state";
import type { Histogram } from "./Bins";
import { Outline } from "./Outline";
import { Rules } from "./Rules";
import { TreeView } from "./TreeView";

const FORMS = [
  { value: "diagram", label: "Diagram" },
  { value: "outline", label: "Outline" },
  { value: "rules", label: "Rules" },
];

const form = state.linked("form", "diagram");
const detail = state.linked("histograms", "off");

export function TreePanel({ result }: { result: state.Result }) {
  const { tree, model } = result;
  const shown = FORMS.some(({ value }) => value === form.value) ? form.value : "diagram";
  const offersDetail = shown === "diagram" && state.dataset.value !== null && result.leaves > 1;
  const histograms = state.useAsk<(Histogram | null)[]>(
    "explore.histograms",
    offersDetail && detail.value === "on" ? { model } : null,
    { stepped: true },
  );
  const lit = state.selectedAtNodes.value;
  const shared = {
    busy: state.busy.value,
    selected: state.selectedNode.value,
    onSelect: state.selectNode,
    lit,
  };
  const marks = useMemo(
    () => lit?.map((rows) => (rows ? { note: `${count(rows)} selected` } : null)),
    [lit],
  );
  return (
    <div class="tree-panel">
      <div class="tree-bar row spread">
        <Segmented
          label="Form of the tree"
          options={FORMS}
          value={shown}
          onChange={(value) => {
            form.value = value;
          }}
        />
        {offersDetail && (
          <Checkbox
            label="Histograms"
            value={detail.value === "on"}
            onChange={(on) => {
              detail.value = on ? "on" : "off";
            }}
          />
        )}
      </div>
      {shown === "diagram" && (
        <TreeView
          fill
          tree={tree}
          marks={marks}
          histograms={histograms.pending ? null : histograms.value}
          {...shared}
        />
      )}
      {shown === "outline" && <Outline tree={tree} {...shared} />}
      {shown === "rules" && <Rules result={result} {...shared} />}
      <div class="tree-foot stack">
        {result.leaves === 1 && !state.searching.value && <Notice>{whyOneLeaf(result)}</Notice>}
        <Legend classes={tree.classes} target={tree.target} />
      </div>
    </div>
  );
}

function whyOneLeaf({ tree, settings, report }: state.Result): string {
  if (tree.nodes[0]?.counts.filter(Boolean).length === 1)
    return "Every row has the same class, so there is nothing to ask.";
  if (state.dataset.value?.columns.length === 0)
    return "No column is left to ask about. The Data view says why.";
  if (settings.max_depth === 0) return "The settings allow no questions.";
  if (state.standing.value?.ready === false) return "The search was stopped before its first tree.";
  return report.unit === "bits"
    ? "The tree is a single leaf: no question that was tried saves as many bits as it takes to state. The rows are too few, or the columns say too little. Information gain asks less of a question."
    : "The tree is a single leaf: no question that was tried saves enough errors to pay its penalty.";
}
