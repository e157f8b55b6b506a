// The workbench, read from left to right: data, tree, evidence.

import { Evidence } from "../evidence";
import { SearchCard } from "../evidence/SearchCard";
import { Tabs } from "../kit";
import { bound, dataset, result, searching, source, view } from "../state";
import { exampleNamed } from "../state/examples";
import { TreePanel } from "../tree/TreePanel";
import { Controls } from "./Controls";
import { Slot, type SlotName } from "./Slot";
import { StatusBar } from "./StatusBar";
import { TargetHint } from "./TargetHint";

type ViewName = "tree" | SlotName;

const VIEWS: { value: ViewName; label: string; needsTable: boolean }[] = [
  { value: "tree", label: "Tree", needsTable: false },
  { value: "scatter", label: "Scatter", needsTable: true },
  { value: "data", label: "Data", needsTable: true },
  { value: "predict", label: "Predict", needsTable: false },
  { value: "compare", label: "Compare", needsTable: true },
  { value: "plan", label: "Plan", needsTable: false },
  { value: "export", label: "Export", needsTable: false },
];

/** With more, the matrix gets a wider column. */
const FEW_CLASSES = 7;

export function Workbench() {
  const views = VIEWS.filter(({ needsTable }) => !needsTable || dataset.value);
  const name = views.find(({ value }) => value === view.value)?.value ?? "tree";
  const credit = exampleNamed(source.value?.example)?.credit;
  const manyClasses = (dataset.value?.classes.length ?? 0) > FEW_CLASSES;
  return (
    <main class={manyClasses ? "workbench many-classes" : "workbench"}>
      <div class="side">
        <Controls />
        {dataset.value && result.value?.settings.method === "gain" && (
          <div class="pruning">
            <Slot name="prune" />
          </div>
        )}
        <SearchCard />
        {credit && <p class="credit field-help">Data: {credit}</p>}
      </div>
      <section class="stage" aria-label="Views">
        <Tabs label="View" options={views} {...bound(view)} value={name}>
          {name === "tree" && <TargetHint />}
          <View name={name} />
        </Tabs>
        <StatusBar />
      </section>
      <Evidence />
    </main>
  );
}

function View({ name }: { name: ViewName }) {
  if (!result.value && name !== "data") {
    return (
      <p class="empty muted" aria-busy={searching.value}>
        {searching.value ? "Growing the first tree…" : "There is no tree yet."}
      </p>
    );
  }
  if (name === "tree") return result.value && <TreePanel result={result.value} />;
  return (
    <div key={name} class="view">
      <Slot name={name} />
    </div>
  );
}
