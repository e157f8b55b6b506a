// The whole tree in a corner, with a frame around the part that is in view. Pressing moves it.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { classColour } from "../kit";
import { curve } from "./geometry";
import type { Layout } from "./layout";
import type { Room } from "./useViewport";

/** In ems. A very wide or deep tree is stretched to the least size. */
const SIZE = { most: 8, least: 3 };

export function Overview({ layout, room, scale }: { layout: Layout; room: Room; scale: number }) {
  const [scroll, setScroll] = useState({ left: 0, top: 0 });
  useLayoutEffect(() => {
    const view = room.ref.current;
    const follow = () => setScroll({ left: view?.scrollLeft ?? 0, top: view?.scrollTop ?? 0 });
    requestAnimationFrame(follow); // asking now would lay the new tree out within this task
    view?.addEventListener("scroll", follow);
    return () => view?.removeEventListener("scroll", follow);
  }, [layout, scale]);

  const sketch = useMemo(() => {
    const spots = new Map(layout.boxes.map((box) => [box.id, box]));
    return layout.boxes.map(({ id, node, x, y, width, height }) => (
      <g key={id}>
        {id > 0 && <path class="sketch-edge" d={curve(spots.get(node.parent), { x, y })} />}
        {!node.children.length && (
          <rect {...{ y, width, height }} x={x - width / 2} fill={classColour(node.predicted)} />
        )}
      </g>
    ));
  }, [layout]);

  function moveTo(event: PointerEvent & { currentTarget: Element }) {
    if (event.buttons !== 1) return;
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    room.ref.current?.scrollTo(
      ((event.clientX - left) / width) * layout.width * scale - room.width / 2,
      ((event.clientY - top) / height) * layout.height * scale - room.height / 2,
    );
  }

  const longest = Math.max(layout.width, layout.height);
  const ems = (side: number) => `${Math.max((SIZE.most * side) / longest, SIZE.least)}em`;
  return (
    <svg
      class="tree-overview"
      aria-hidden="true"
      style={{ width: ems(layout.width), height: ems(layout.height) }}
      viewBox={`0 0 ${layout.width} ${layout.height}`}
      preserveAspectRatio="none"
      onPointerDown={moveTo}
      onPointerMove={moveTo}
    >
      {sketch}
      <rect
        class="in-view"
        x={scroll.left / scale}
        y={scroll.top / scale}
        width={Math.min(room.width / scale, layout.width)}
        height={Math.min(room.height / scale, layout.height)}
      />
    </svg>
  );
}
