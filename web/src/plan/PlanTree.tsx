// A tree with a plan's guesses marked, and perhaps the way that one case has come.

import { useMemo } from "preact/hooks";
import { percent } from "../kit";
import type { TreeData } from "../state";
import { type Mark, pathTo, TreeView } from "../tree";
import type { Plan } from "./types";

interface PlanTreeProps {
  tree: TreeData;
  plan: Pick<Plan, "guess" | "reachable">;
  share: readonly number[];
  /** The node at which a case stands. */
  at?: number | null;
}

export function PlanTree({ tree, plan, share, at = null }: PlanTreeProps) {
  const following = at !== null;
  const marks = useMemo(
    () =>
      tree.nodes.map((node, id): Mark => {
        const chance = share[plan.guess[id] ?? -1];
        const note = chance === undefined ? {} : { note: `skip: ${percent(chance)} sure` };
        if (plan.guess[node.parent] === id) return { ...note, look: "dashed" };
        return plan.reachable[id] || following ? note : { look: "faded" };
      }),
    [tree, plan, share, following],
  );
  const path = new Set(following ? pathTo(tree, at) : []);
  const lit = following ? tree.nodes.map((_, id) => Number(path.has(id))) : null;
  return (
    <div class="plan-tree">
      <TreeView fill label="The tree with its guesses" tree={tree} marks={marks} lit={lit} />
    </div>
  );
}
