// Zoom and pan for a picture in an ordinary scrolling box, which leaves touch, scroll bars and
// keeping the focus in view to the browser. The picture follows its room until the user zooms.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CLOSE_UP, LEAST_LEGIBLE } from "./spacing";

const MOST_FITTED = 1.2;
const MOST_ZOOM = 3;
const DRAG_PIXELS = 4;

interface Size {
  width: number;
  height: number;
}

interface Spot {
  clientX: number;
  clientY: number;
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

/** With `top`, a picture too small to read opens close up instead, at that point of its top side. */
export function useViewport(picture: Size, room: Room, top?: number) {
  const { ref, natural } = room;
  const [chosen, setChosen] = useState<number | "whole" | null>(null);
  const fitted = scaleToFit(picture, room);
  const closeUp = chosen === null && top !== undefined && fitted < LEAST_LEGIBLE * natural;
  const unzoomed = closeUp ? CLOSE_UP * natural : fitted;
  const scale = typeof chosen === "number" ? Math.max(chosen, fitted / 2) : unzoomed;

  // Each better tree is centred again, until the user takes hold of the picture.
  const held = useRef(false);
  useLayoutEffect(() => {
    if (!closeUp || held.current) return;
    const frame = requestAnimationFrame(() => {
      ref.current?.scrollTo(top * scale - room.width / 2, 0);
    });
    return () => cancelAnimationFrame(frame);
  }, [closeUp, top, room.width]);

  /** The point of the picture, and of the box, that must meet after a zoom. */
  const anchor = useRef<{ x: number; y: number; left: number; top: number } | null>(null);
  useLayoutEffect(() => {
    const at = anchor.current;
    if (at) ref.current?.scrollTo(at.x * scale - at.left, at.y * scale - at.top);
    anchor.current = null;
  }, [scale]);

  function zoom(factor: number, at?: Spot) {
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

  const fit = () => setChosen("whole");
  const dragged = useRef(0);
  /** The scale for each pixel between two fingers, while they are down. */
  const pinch = useRef(0);
  const handlers = {
    onWheel(event: WheelEvent) {
      if (!event.ctrlKey && !event.metaKey) return; // a pinch on a trackpad comes with ctrlKey
      event.preventDefault();
      zoom(2 ** (-Math.max(-30, Math.min(event.deltaY, 30)) / 100), event);
    },
    onTouchStart({ touches }: TouchEvent) {
      pinch.current = scale / (between(touches)?.distance ?? 1);
    },
    onTouchMove(event: TouchEvent) {
      const fingers = between(event.touches);
      if (!fingers) return;
      event.preventDefault();
      zoom((pinch.current * fingers.distance) / scale, fingers);
    },
    onPointerDown() {
      held.current = true;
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
      held.current = true;
      if (event.ctrlKey || event.metaKey) return;
      if (event.key === "+" || event.key === "=") zoom(1.4);
      if (event.key === "-") zoom(1 / 1.4);
      if (event.key === "0") fit();
    },
  };
  return { scale, overflows: scale > fitted, handlers, zoom, closeIn, fit };
}

function between([one, other]: TouchList): (Spot & { distance: number }) | null {
  if (!one || !other) return null;
  return {
    clientX: (one.clientX + other.clientX) / 2,
    clientY: (one.clientY + other.clientY) / 2,
    distance: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
  };
}
