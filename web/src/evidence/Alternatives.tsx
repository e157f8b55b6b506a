// What else the search considered: other questions at a node, other columns, other trees.

import { useMemo, useState } from "preact/hooks";
import { Dialog, Legend, percent, plural, tenths } from "../kit";
import type { Insight, TreeData } from "../state";
import { TreeView } from "../tree";
import { differences } from "../tree/differences";
import { useInsight } from "./useInsight";

const extra = (bits: number) => `${bits <= -0.05 ? "−" : "+"}${tenths(Math.abs(bits))} bits`;

export function NodeBits({ id, leaf }: { id: number; leaf: boolean }) {
  const insight = useInsight();
  if (typeof insight === "string") return <p class="muted">{insight}</p>;
  const bits = insight.nodes?.[id];
  if (!bits) return null;
  return (
    <>
      <dl class="facts">
        <dt>{leaf ? "This leaf and its rows" : "Stating this question"}</dt>
        <dd>{tenths(bits.own)} bits</dd>
        {!leaf && <dt>With all below it</dt>}
        {!leaf && <dd>{tenths(bits.subtree)} bits</dd>}
      </dl>
      {bits.rivals.length > 0 && (
        <div class="stack tight">
          <h3>Choices that lost here</h3>
          <dl class="facts">
            {bits.rivals.map(({ question, extra_bits }, index) => [
              <dt key={`question ${index}`}>{question ?? "Asking nothing more"}</dt>,
              <dd key={index}>{extra(extra_bits)}</dd>,
            ])}
          </dl>
        </div>
      )}
    </>
  );
}

export function Importance() {
  const insight = useInsight();
  if (typeof insight === "string") return <p class="muted">{insight}</p>;
  if (!insight.columns.length) return <p class="muted">The tree asks about no column.</p>;
  const weighed = insight.nodes !== null;
  return (
    <>
      <table class="table importance" aria-label="Column importance">
        <thead>
          <tr>
            <th scope="col">Column</th>
            <th scope="col" class="number">
              Share
            </th>
            {weighed && (
              <th scope="col" class="number">
                Chance
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {insight.columns.map(({ name, share, chance }) => (
            <tr key={name}>
              <th scope="row">
                {name}
                <span class="meter" style={{ width: `${100 * share}%` }} />
              </th>
              <td class="number">{percent(share)}</td>
              {weighed && <td class="number">{percent(chance)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="field-help">
        Share is the column's part of what this tree explains.
        {weighed && " Chance is how likely it is to be asked at all, over the trees searched."}
      </p>
    </>
  );
}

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
          <dd key={index}>{extra(other.extra_bits)}</dd>,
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
    <Dialog wide title={`A runner-up, at ${extra(other.extra_bits)}`} onClose={onClose}>
      <TreeView label="Runner-up" tree={other.tree} marks={marks} />
      <Legend classes={tree.classes} />
    </Dialog>
  );
}
