// The tree as a diagram. It is driven by its props alone, so lessons and other views can use it.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../kit";
import { FONT_FAMILY, measures } from "./fonts";
import { type Box, layOut } from "./layout";
import { courseOf, type Histogram, NodeBody, Ribbon, TEXT } from "./shapes";
import { leavesBelow } from "./structure";
import { type Picking, useTreeItems } from "./useTreeItems";
import { useViewport } from "./useViewport";
import "./tree.css";

export interface Mark {
  /** A further line in the node's box. */
  note?: string;
  /** "faded" dims the node and its edge; "dashed" and "strong" draw a line along its edge. */
  look?: "faded" | "dashed" | "strong";
}

export interface TreeViewProps extends Picking {
  label?: string;
  busy?: boolean;
  /** By node. Those above 0 are lit and the others dimmed, as for one case's path. */
  lit?: readonly number[] | null | undefined;
  /** By node. Keep the array's identity while it is unchanged. */
  marks?: readonly (Mark | null | undefined)[] | null | undefined;
  histograms?: readonly (Histogram | null)[] | null | undefined;
  /** Take the height of a flex parent, in place of the picture's own. */
  fill?: boolean;
  /** Open with the whole tree in view, however small that makes it. */
  fit?: boolean;
  /** Draws over the tree, given each visible node's box. */
  children?: (boxes: readonly Box[]) => ComponentChildren;
}

export function TreeView(props: TreeViewProps) {
  const {
    tree,
    label = "Decision tree",
    busy = false,
    lit,
    marks,
    histograms,
    fill = false,
  } = props;
  const { items, onPath, rootRef, itemProps } = useTreeItems(props);
  const measured = measures.value;
  const { layout, drawn } = useMemo(() => {
    const layout = layOut(tree, items, measured, {
      hasHistogram: (id) => Boolean(histograms?.[id]),
      noteOf: (id) => marks?.[id]?.note,
    });
    const leaves = leavesBelow(tree);
    // Kept as they are between renders, so that a new selection redraws none of them.
    const drawn = layout.boxes.map((box) => ({
      box,
      ribbon: <Ribbon box={box} />,
      body: <NodeBody box={box} histogram={histograms?.[box.id] ?? undefined} />,
      toggle: box.node.children.length > 0 && <Toggle box={box} leaves={leaves[box.id] ?? 0} />,
    }));
    return { layout, drawn };
  }, [tree, items, measured, histograms, marks]);
  const viewport = useViewport(
    { ...layout, home: layout.boxes[0]?.x ?? 0 },
    fill,
    props.fit ?? false,
  );
  const dimmed = (id: number) => marks?.[id]?.look === "faded" || (lit ? !lit[id] : false);

  return (
    <div class={fill ? "tree-view fill" : "tree-view"}>
      <div
        ref={viewport.ref}
        class={viewport.overflows ? "tree-viewport overflows" : "tree-viewport"}
        {...viewport.handlers}
      >
        <svg
          ref={rootRef}
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA allows any role on svg
          role="tree"
          aria-label={label}
          aria-busy={busy}
          width={layout.width * viewport.scale}
          height={layout.height * viewport.scale}
          viewBox={`0 0 ${layout.width} ${layout.height}`}
          font-family={FONT_FAMILY}
          {...TEXT}
        >
          {drawn.map(({ box, ribbon }) => (
            <g key={box.id} class={dimmed(box.id) ? "tree-edge dimmed" : "tree-edge"}>
              {ribbon}
              <Trail
                box={box}
                look={marks?.[box.id]?.look ?? (onPath.has(box.id) ? "strong" : undefined)}
              />
            </g>
          ))}
          {drawn.map(({ box, body, toggle }) => (
            <g
              key={box.id}
              class={dimmed(box.id) ? "tree-node dimmed" : lit ? "tree-node lit" : "tree-node"}
              transform={`translate(${box.x} ${box.y})`}
              {...itemProps(box)}
            >
              {body}
              {toggle}
            </g>
          ))}
          {props.children?.(layout.boxes)}
        </svg>
      </div>
      {(fill || viewport.overflows || viewport.scale < 0.75) && (
        <div class="tree-zoom">
          <Button kind="quiet" icon="minus" label="Zoom out" onClick={() => viewport.zoom(0.8)} />
          <Button kind="quiet" icon="plus" label="Zoom in" onClick={() => viewport.zoom(1.25)} />
          <Button kind="quiet" icon="fit" label="Fit the whole tree" onClick={viewport.fit} />
        </div>
      )}
    </div>
  );
}

function Trail({ box, look }: { box: Box; look: Mark["look"] }) {
  if (!box.edge || (look !== "strong" && look !== "dashed")) return null;
  return <path class={`tree-trail ${look}`} d={courseOf(box, box.edge)} />;
}

function Toggle({ box, leaves }: { box: Box; leaves: number }) {
  const text = box.folded ? `+${leaves}` : "−";
  const width = 11 + 7 * text.length;
  return (
    <g class="tree-toggle" transform={`translate(0 ${box.height + 4})`}>
      <rect x={-width / 2} y={-9} width={width} height={18} rx={9} />
      <text y={4}>{text}</text>
    </g>
  );
}
