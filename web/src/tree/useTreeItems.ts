// What the diagram and the outline share: folding, focus, and the keys of an ARIA tree.

import { useMemo, useRef, useState } from "preact/hooks";
import type { TreeData } from "../state/types";
import { foldedToShow, type Item, itemsOf, pathTo } from "./structure";

/** More nodes than this are slow to draw and too small to read. Single nodes still unfold. */
const MOST_DRAWN = 200;

export interface Picking {
  tree: TreeData;
  selected?: number | null;
  onSelect?: (node: number | null) => void;
  /** By node. Those above 0 are lit and the others dimmed, as for one case's path. */
  lit?: readonly number[] | null | undefined;
}

/** About `most` nodes show at first, and with them the selected node and a lit path. */
export function useTreeItems({ tree, selected = null, onSelect, lit }: Picking, most: number) {
  const initial = useMemo(() => {
    const folded = foldedToShow(tree, most);
    const path = [...(lit?.keys() ?? [])].filter((id) => lit?.[id]);
    for (const id of path.length <= most ? path : []) folded.delete(id);
    for (const id of pathTo(tree, selected ?? 0).slice(0, -1)) folded.delete(id);
    return folded;
  }, [tree, most, lit]);
  const [changed, setChanged] = useState({ tree, folded: initial });
  const folded = changed.tree === tree ? changed.folded : initial;
  const items = useMemo(() => itemsOf(tree, folded), [tree, folded]);
  const [focused, setFocused] = useState(0);
  const tabStop = items.some(({ id }) => id === focused) ? focused : 0;
  const root = useRef<Element | null>(null);

  const setFolded = (next: Set<number>) => setChanged({ tree, folded: next });

  function toggle(id: number) {
    const next = new Set(folded);
    if (!next.delete(id)) next.add(id);
    setFolded(next);
  }

  function focus(id: number | undefined) {
    root.current?.querySelector<HTMLElement>(`[data-node="${id}"]`)?.focus();
  }

  const pick = (id: number) => onSelect?.(id === selected ? null : id);

  function onKeyDown(event: KeyboardEvent, { id, node, folded: shut }: Item) {
    const index = items.findIndex((item) => item.id === id);
    const open = node.children.length > 0 && !shut;
    const actions: Record<string, () => void> = {
      ArrowDown: () => focus(items[index + 1]?.id),
      ArrowUp: () => focus(items[index - 1]?.id),
      ArrowRight: () => (shut ? toggle(id) : focus(node.children[0])),
      ArrowLeft: () => (open ? toggle(id) : focus(node.parent)),
      Home: () => focus(0),
      End: () => focus(items.at(-1)?.id),
      Enter: () => pick(id),
      " ": () => pick(id),
    };
    const action = actions[event.key];
    if (!action || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  const onPath = useMemo(
    () => new Set(selected === null ? [] : pathTo(tree, selected)),
    [tree, selected],
  );

  return {
    items,
    onPath,
    /** Null where it would show nothing more. */
    unfold:
      items.length < Math.min(tree.nodes.length, MOST_DRAWN)
        ? () => setFolded(foldedToShow(tree, Math.min(2 * items.length, MOST_DRAWN)))
        : null,
    rootRef(element: Element | null) {
      root.current = element;
    },
    /** Lower-case `tabindex` suits both HTML and SVG. */
    itemProps: (item: Item) => ({
      role: "treeitem" as const,
      "data-node": item.id,
      tabindex: item.id === tabStop ? 0 : -1,

      "aria-level": item.depth + 1,
      "aria-posinset": item.position,
      "aria-setsize": item.siblings,
      "aria-expanded": item.node.children.length ? !item.folded : undefined,
      "aria-selected": item.id === selected,
      onFocus: () => setFocused(item.id),
      onKeyDown: (event: KeyboardEvent) => onKeyDown(event, item),
      onClick(event: MouseEvent) {
        const onToggle = event.target instanceof Element && event.target.closest(".tree-toggle");
        if (onToggle) toggle(item.id);
        else pick(item.id);
      },
    }),
  };
}
