// The next shortest trees that the search met, and where each differs from the tree shown.

import { useMemo, useState } from "preact/hooks";
import { Dialog, extraBits, Legend, plural } from "../kit";
import type { Insight, TreeData } from "../state";
import { TreeView } from "../tree";
import { differences } from "../tree/differences";
import { useInsight } from "./useInsight";

type RunnerUp = NonNullable<Insight["runners_up"]>[number];

export function RunnersUp({ tree }: { tree: TreeData }) {
  const insight = useInsight();
  const [shown, setShown] = useState<RunnerUp | null>(null);
  if (typeof insight === "string") return <p class="muted">{insight}</p>;
  if (!insight.runners_up)
    return <p class="muted">Only a search for a short description keeps them.</p>;
  if (!insight.runners_up.length) return <p class="muted">The search met no other tree.</p>;
  return (
    <>
      <dl class="facts links">
        {insight.runners_up.map((other, index) => [
          <dt key={`tree ${index}`}>
            <button type="button" class="link" onClick={() => setShown(other)}>
              {departure(tree, other.tree)}
            </button>
          </dt>,
          <dd key={index}>{extraBits(other.extra_bits)}</dd>,
        ])}
      </dl>
      <p class="field-help">
        Each further bit halves a tree's odds, so one within a few bits is about as credible.
      </p>
      {shown && <RunnerUpDialog tree={tree} other={shown} onClose={() => setShown(null)} />}
    </>
  );
}

function departure(tree: TreeData, other: TreeData): string {
  const [first] = differences(tree, other);
  const [was, is] = [tree.nodes[first?.[0] ?? 0]?.question, other.nodes[first?.[1] ?? 0]?.question];
  const size = plural(other.nodes.filter((node) => !node.children.length).length, "leaf", "leaves");
  if (!is) return `Does not ask about ${was} (${size})`;
  if (!was) return `Also asks about ${is} (${size})`;
  return `${is === was ? `Splits ${is} elsewhere` : `Asks about ${is}, not ${was}`} (${size})`;
}

function RunnerUpDialog({
  tree,
  other,
  onClose,
}: {
  tree: TreeData;
  other: RunnerUp;
  onClose: () => void;
}) {
  const marks = useMemo(() => {
    const changed = new Set(differences(tree, other.tree).map(([, id]) => id));
    return other.tree.nodes.map((_, id) =>
      changed.has(id) ? { note: "differs here", look: "strong" as const } : null,
    );
  }, [tree, other]);
  return (
    <Dialog wide title={`A runner-up, at ${extraBits(other.extra_bits)}`} onClose={onClose}>
      <TreeView label="Runner-up" tree={other.tree} marks={marks} />
      <Legend classes={tree.classes} />
    </Dialog>
  );
}
