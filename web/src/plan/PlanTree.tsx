// A tree with a plan's guesses marked, and perhaps the way that one case has come.

import { useEffect, useMemo, useRef } from "preact/hooks";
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
        const note = chance === undefined ? {} : { note: `guess ${percent(chance)}` };
        if (plan.guess[node.parent] === id) return { ...note, look: "dashed" };
        return plan.reachable[id] || following ? note : { look: "faded" };
      }),
    [tree, plan, share, following],
  );
  const path = new Set(following ? pathTo(tree, at) : []);
  const lit = following ? tree.nodes.map((_, id) => Number(path.has(id))) : null;
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => centre(frame.current?.querySelector(`[data-node="${at}"]`)), [at]);
  return (
    <div ref={frame} class="plan-tree">
      <TreeView label="The tree with its guesses" tree={tree} marks={marks} lit={lit} />
    </div>
  );
}

/** Scrolls the picture alone, so that the buttons stay under the pointer. */
function centre(node: Element | null | undefined): void {
  const viewport = node?.closest(".tree-viewport");
  if (!node || !viewport) return;
  const [box, view] = [node.getBoundingClientRect(), viewport.getBoundingClientRect()];
  viewport.scrollBy(
    box.x + box.width / 2 - view.x - view.width / 2,
    box.y + box.height / 2 - view.y - view.height / 2,
  );
}
