// Zoom and pan for a picture in an ordinary scrolling box, which leaves touch, scroll bars and
// keeping the focus in view to the browser.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "../kit/useSize";

/** A tree opens fitted, unless that would make it smaller than this. */
const LEAST_READABLE = 0.58;
const MOST_FITTED = 1.2;
const MOST_ZOOM = 3;
const DRAG_PIXELS = 4;

interface Picture {
  width: number;
  height: number;
  /** The x to keep in the middle until the user moves the view. */
  home: number;
}

/** With `fill`, the box has a height of its own; otherwise it grows with the picture. */
export function useViewport(picture: Picture, fill: boolean, opensFitted: boolean) {
  const { ref, width, height, em } = useSize();
  const [chosen, setChosen] = useState<number | "fit" | null>(null);
  const natural = em / 14;
  const tallest = fill ? height : innerHeight * 0.7;
  const fitted = Math.min(
    (width - 2) / picture.width,
    (tallest - 2) / picture.height,
    MOST_FITTED * natural,
  );
  const readable = fitted >= LEAST_READABLE * natural || opensFitted;
  const fitWidth = Math.min(Math.max((width - 14) / picture.width, 0.75 * natural), natural);
  const scale = Math.max(
    chosen === "fit" ? fitted : (chosen ?? (readable ? fitted : fitWidth)),
    1e-3,
  );

  /** The point of the picture, and of the box, that must meet after a zoom. */
  const anchor = useRef<{ x: number; y: number; left: number; top: number } | null>(null);

  useLayoutEffect(() => {
    const box = ref.current;
    const { x, y, left, top } = anchor.current ?? {
      x: picture.home,
      y: 0,
      left: width / 2,
      top: 0,
    };
    if (anchor.current || chosen === null) box?.scrollTo(x * scale - left, y * scale - top);
    anchor.current = null;
  }, [scale, picture.home, width]);

  function zoom(factor: number, at?: { clientX: number; clientY: number }) {
    const box = ref.current?.getBoundingClientRect();
    const drawn = ref.current?.firstElementChild?.getBoundingClientRect();
    const next = Math.min(Math.max(scale * factor, Math.min(fitted, 0.5)), MOST_ZOOM * natural);
    if (!box || !drawn || next === scale) return;
    const [left, top] = at
      ? [at.clientX - box.left, at.clientY - box.top]
      : [width / 2, height / 2];
    anchor.current = {
      left,
      top,
      x: (box.left + left - drawn.left) / scale,
      y: (box.top + top - drawn.top) / scale,
    };
    setChosen(next);
  }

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
      if (event.key === "+" || event.key === "=") zoom(1.25);
      if (event.key === "-") zoom(0.8);
      if (event.key === "0") setChosen("fit");
    },
  };
  return {
    ref,
    scale,
    overflows: scale > fitted * 1.001,
    handlers,
    zoom,
    fit: () => setChosen("fit"),
  };
}
