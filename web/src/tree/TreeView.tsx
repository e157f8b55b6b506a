// The tree as a diagram. It is driven by its props alone, so lessons and other views can use it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Button, useSize } from "../kit";
import type { Histogram } from "./Bins";
import { courseOf, Ribbon } from "./edges";
import { FONT_FAMILY, measures } from "./fonts";
import { type Box, layOut, sizesOf } from "./layout";
import { Overview } from "./Overview";
import { NodeBody, TEXT } from "./shapes";
import { CLOSE_UP, LEAST_LEGIBLE, ROOMY, spacingFor } from "./spacing";
import { describe, leavesBelow } from "./structure";
import { type Picking, useTreeItems } from "./useTreeItems";
import { scaleToFit, useViewport } from "./useViewport";
import "./tree.css";

/** A larger tree opens with only its busiest nodes unfolded. */
const MOST_UNFOLDED = 200;
const FOLDED_TO = 35;
const SCROLLBAR = 16;

export interface Mark {
  /** A further line in the node's box. */
  note?: string;
  /** "faded" dims the node and its edge; "dashed" and "strong" draw a line along its edge. */
  look?: "faded" | "dashed" | "strong";
}

export interface TreeViewProps extends Picking {
  label?: string;
  busy?: boolean;

  /** By node. Keep the array's identity while it is unchanged. */
  marks?: readonly (Mark | null | undefined)[] | null | undefined;
  histograms?: readonly (Histogram | null)[] | null | undefined;
  /** Take the height of a flex parent, in place of the picture's own. */
  fill?: boolean;
  /** A plain picture of the whole tree, which offers to zoom only if it is too small to read. */
  fit?: boolean;
  /** Open a tree that is too small to read when whole at a readable size, with an overview. */
  closeUp?: boolean;
  /** Draws over the tree, given each visible node's box. */
  children?: (boxes: readonly Box[]) => ComponentChildren;
}

export function TreeView(props: TreeViewProps) {
  const { tree, label = "Decision tree", busy = false, lit, marks, histograms } = props;
  const { fill = false, closeUp = false } = props;
  const huge = tree.nodes.length > MOST_UNFOLDED * (props.fit ? 2 : 1);
  const { items, onPath, unfold, rootRef, itemProps } = useTreeItems(
    props,
    huge ? FOLDED_TO : tree.nodes.length,
  );
  const { ref, width, height, em } = useSize();
  const room = { ref, width, height: fill ? height : innerHeight * 0.6, natural: em / 14 };

  const measured = measures.value;
  const sizeIn = useMemo(() => sizesOf(tree, items, measured), [tree, items, measured]);
  const spacing =
    histograms || !width
      ? ROOMY
      : spacingFor((each) => scaleToFit(sizeIn(each), room) / room.natural, closeUp);
  const cramped =
    closeUp && (histograms || scaleToFit(sizeIn(spacing), room) < LEAST_LEGIBLE * room.natural);
  const narrowTo = cramped ? (width - SCROLLBAR) / (CLOSE_UP * room.natural) : undefined;
  const { layout, drawn } = useMemo(() => {
    // Nothing is drawn before the room is measured.
    const layout = layOut(tree, width ? items : [], measured, {
      spacing,
      width: narrowTo,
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
  }, [tree, items, measured, histograms, marks, spacing, narrowTo, width > 0]);

  const viewport = useViewport(layout, room, closeUp ? layout.middle : undefined);
  const illegible = width > 0 && viewport.scale < LEAST_LEGIBLE * room.natural;
  useLayoutEffect(() => {
    const box = layout.boxes.find(({ id }) => id === props.selected);
    if (box && illegible && !props.fit) viewport.closeIn(box.x, box.y);
  }, [props.selected]);

  const dimmed = (id: number) => marks?.[id]?.look === "faded" || (lit ? !lit[id] : false);

  return (
    <div class={fill ? "tree-view fill" : "tree-view"}>
      <div
        ref={ref}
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
              <title>
                {[describe(tree, box.node), marks?.[box.id]?.note].filter(Boolean).join(", ")}
              </title>
              {body}
              {toggle}
            </g>
          ))}
          {props.children?.(layout.boxes)}
        </svg>
      </div>
      {closeUp && viewport.overflows && (
        <Overview layout={layout} room={room} scale={viewport.scale} />
      )}
      {(!props.fit || illegible || viewport.overflows) && (
        <div class="tree-zoom">
          {unfold && (
            <Button kind="quiet" onClick={unfold}>
              Unfold more
            </Button>
          )}
          <Button
            kind="quiet"
            icon="minus"
            label="Zoom out"
            onClick={() => viewport.zoom(1 / 1.4)}
          />
          <Button kind="quiet" icon="plus" label="Zoom in" onClick={() => viewport.zoom(1.4)} />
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
    <g class="tree-toggle" transform={`translate(0 ${box.height + 7})`}>
      <rect x={-width / 2} y={-9} width={width} height={18} rx={9} />
      <text y={4}>{text}</text>
    </g>
  );
}
