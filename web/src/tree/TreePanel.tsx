// The Tree view: the current result as a diagram, an outline or rules.

import { useMemo, useRef } from "preact/hooks";
import { Button, Checkbox, count, Legend, Segmented } from "../kit";

import * as state from "../state";
import type { Histogram } from "./Bins";
import { OneLeaf } from "./OneLeaf";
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
  const panel = useRef<HTMLDivElement>(null);
  const toggleFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : panel.current?.requestFullscreen();
  return (
    <div ref={panel} class="tree-panel">
      <div class="tree-bar row">
        <Segmented label="Form of the tree" options={FORMS} {...state.bound(form)} value={shown} />
        {offersDetail && (
          <Checkbox
            label="Histograms"
            value={detail.value === "on"}
            onChange={(on) => {
              detail.value = on ? "on" : "off";
            }}
          />
        )}
        {document.fullscreenEnabled && (
          <span class="wide-only">
            <Button kind="quiet" icon="expand" label="Full screen" onClick={toggleFullScreen} />
          </span>
        )}
      </div>
      {shown === "diagram" && (
        <TreeView
          fill
          closeUp
          key={state.dataset.value}
          tree={tree}
          marks={marks}
          histograms={histograms.pending ? null : histograms.value}
          {...shared}
        />
      )}
      {shown === "outline" && <Outline tree={tree} {...shared} />}
      {shown === "rules" && <Rules result={result} {...shared} />}
      <div class="tree-foot stack">
        {result.leaves === 1 && !state.searching.value && <OneLeaf result={result} />}
        <Legend classes={tree.classes} target={tree.target} />
      </div>
    </div>
  );
}
