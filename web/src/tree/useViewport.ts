// Zoom and pan for a picture in an ordinary scrolling box, which leaves touch, scroll bars and
// keeping the focus in view to the browser. The picture stays fitted until the user zooms.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const MOST_FITTED = 1.2;
const MOST_ZOOM = 3;
const DRAG_PIXELS = 4;

interface Size {
  width: number;
  height: number;
}

/** `natural` is the scale at which the picture's type matches the page's. */
export interface Room extends Size {
  ref: RefObject<HTMLDivElement | null>;
  natural: number;
}

export function scaleToFit(picture: Size, room: Room): number {
  const fitted = Math.min((room.width - 2) / picture.width, (room.height - 2) / picture.height);
  return Math.max(Math.min(fitted, MOST_FITTED * room.natural), 1e-3);
}

export function useViewport(picture: Size, room: Room) {
  const { ref, natural } = room;
  const [chosen, setChosen] = useState<number | null>(null);
  const fitted = scaleToFit(picture, room);
  const scale = Math.max(chosen ?? fitted, fitted / 2);

  /** The point of the picture, and of the box, that must meet after a zoom. */
  const anchor = useRef<{ x: number; y: number; left: number; top: number } | null>(null);
  useLayoutEffect(() => {
    const at = anchor.current;
    if (at) ref.current?.scrollTo(at.x * scale - at.left, at.y * scale - at.top);
    anchor.current = null;
  }, [scale]);

  function zoom(factor: number, at?: { clientX: number; clientY: number }) {
    const box = ref.current?.getBoundingClientRect();
    const drawn = ref.current?.firstElementChild?.getBoundingClientRect();
    if (!box || !drawn) return;
    const left = at ? at.clientX - box.left : box.width / 2;
    const top = at ? at.clientY - box.top : box.height / 2;
    const [x, y] = [(box.left + left - drawn.left) / scale, (box.top + top - drawn.top) / scale];
    anchor.current = { left, top, x, y };
    setChosen(Math.min(scale * factor, MOST_ZOOM * natural));
  }

  /** Goes to full size, around a point of the picture. */
  function closeIn(x: number, y: number) {
    anchor.current = { x, y, left: room.width / 2, top: room.height / 3 };
    setChosen(natural);
  }

  const fit = () => setChosen(null);
  const dragged = useRef(0);
  const handlers = {
    onWheel(event: WheelEvent) {
      if (!event.ctrlKey && !event.metaKey) return; // a pinch on a trackpad comes with ctrlKey
      event.preventDefault();
      zoom(2 ** (-Math.max(-30, Math.min(event.deltaY, 30)) / 100), event);
    },
    onPointerDown() {
      dragged.current = 0;
    },
    onPointerMove(event: PointerEvent) {
      if (event.pointerType !== "mouse" || event.buttons !== 1) return;
      dragged.current += Math.abs(event.movementX) + Math.abs(event.movementY);
      if (dragged.current <= DRAG_PIXELS) return;
      ref.current?.setPointerCapture(event.pointerId); // which also keeps the click from a node
      ref.current?.scrollBy(-event.movementX, -event.movementY);
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey) return;
      if (event.key === "+" || event.key === "=") zoom(1.4);
      if (event.key === "-") zoom(1 / 1.4);
      if (event.key === "0") fit();
    },
  };
  return { scale, overflows: scale > fitted, handlers, zoom, closeIn, fit };
}
