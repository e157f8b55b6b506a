// The tree as if-then rules, one for each leaf, with the conditions on a column merged.

import { useState } from "preact/hooks";
import { Button, ClassBar, ClassName, count, Notice } from "../kit";
import { type Result, type Rule, useAsk } from "../state";
import { tallyOf } from "./structure";
import type { TreeViewProps } from "./TreeView";
import "./lists.css";

const AT_A_TIME = 100;

export function Rules({
  result,
  selected,
  onSelect,
  lit,
}: Omit<TreeViewProps, "tree"> & { result: Result }) {
  const { tree, model } = result;
  const { value, error, pending } = useAsk<Rule[]>("explore.rules", { model });
  const [most, setMost] = useState(AT_A_TIME);
  const rules = pending ? [] : (value ?? []);
  return (
    <div class="tree-list stack">
      {error && <Notice kind="error">{error}</Notice>}
      <ol class="rules" aria-label="Rules">
        {rules.slice(0, most).map(({ leaf, conditions }) => {
          const node = tree.nodes[leaf];
          return (
            node && (
              <li key={leaf} class={lit && !lit[leaf] ? "dimmed" : undefined}>
                <button
                  type="button"
                  aria-pressed={leaf === selected}
                  onClick={() => onSelect?.(leaf === selected ? null : leaf)}
                >
                  <span class="rule-lines">
                    {conditions.map((condition, index) => (
                      <span key={condition}>
                        <span class="muted">{index ? "and" : "if"}</span> <span>{condition}</span>
                      </span>
                    ))}
                    <span>
                      <span class="muted">{conditions.length ? "then" : "always"}</span>{" "}
                      <strong>
                        <ClassName index={node.predicted} name={tree.classes[node.predicted]} />
                      </strong>
                    </span>
                  </span>
                  <span class="muted number">{tallyOf(node)}</span>
                  <ClassBar counts={node.counts} />
                </button>
              </li>
            )
          );
        })}
      </ol>
      {rules.length > most && (
        <Button onClick={() => setMost(most + AT_A_TIME)}>
          Show more of the {count(rules.length)} rules
        </Button>
      )}
    </div>
  );
}
