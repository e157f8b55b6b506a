// A tree as it was grown, with what pruning removes faded.

import { useMemo } from "preact/hooks";
import type { TreeData } from "../state";
import { type Mark, TreeView } from "../tree";

export interface Unpruned {
  tree: TreeData;
  /** The questions that pruning turns into leaves. */
  collapsed: readonly number[];
}

export function CutTree({ tree, collapsed }: Unpruned) {
  const marks = useMemo(() => {
    const marks: (Mark | null)[] = tree.nodes.map(() => null);
    for (const id of collapsed) {
      marks[id] = { note: "pruned here" };
    }
    tree.nodes.forEach((node, id) => {
      if (marks[node.parent]) marks[id] = { look: "faded" };
    });
    return marks;
  }, [tree, collapsed]);
  return <TreeView fill label="The tree before pruning" tree={tree} marks={marks} />;
}
