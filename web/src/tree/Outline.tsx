// The tree as an indented list, which stays readable at any size.

import { ClassBar, ClassName, Icon } from "../kit";
import { tallyOf } from "./structure";
import type { TreeViewProps } from "./TreeView";
import { useTreeItems } from "./useTreeItems";
import "./lists.css";

const MOST_AT_FIRST = 400;

export function Outline(props: TreeViewProps) {
  const { tree, label = "Decision tree", busy = false, lit } = props;
  const { items, rootRef, itemProps } = useTreeItems(props, MOST_AT_FIRST);
  return (
    <div class="tree-list">
      <div ref={rootRef} class="outline" role="tree" aria-label={label} aria-busy={busy}>
        {items.map((item) => {
          const { id, node, depth } = item;
          const parent = tree.nodes[node.parent];
          return (
            <div
              key={id}
              class={lit && !lit[id] ? "outline-item dimmed" : "outline-item"}
              {...itemProps(item)}
            >
              <span class="outline-guides" style={{ width: `${depth}rem` }} />
              <span class={node.children.length ? "tree-toggle" : "outline-end"}>
                {node.children.length > 0 && <Icon name="forward" />}
              </span>
              <span class="outline-text">
                {parent ? (
                  <span>
                    {parent.question} <strong>{node.answer}</strong>
                  </span>
                ) : (
                  "All rows"
                )}
                {!node.children.length && (
                  <span class="verdict">
                    <ClassName index={node.predicted} name={tree.classes[node.predicted]} />
                  </span>
                )}
              </span>
              <span class="muted number">{tallyOf(node)}</span>
              <ClassBar counts={node.counts} />
            </div>
          );
        })}
      </div>
    </div>
  );
}
