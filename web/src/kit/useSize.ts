// Pictures are drawn at their real size, so that their type never shrinks with the screen.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A ref for an element, its outer size, and the pixels in one em of its type. */
export function useSize<T extends HTMLElement = HTMLDivElement>() {
  const ref = useRef<T>(null);
  const [size, setSize] = useState({ width: 0, height: 0, em: 14 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => {
      const { offsetWidth: width, offsetHeight: height } = element;
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      setSize((old) =>
        old.width === width && old.height === height && old.em === em ? old : { width, height, em },
      );
    };
    measure();
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { ref, ...size };
}
