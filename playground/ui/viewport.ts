import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Viewport {
  ref: RefObject<HTMLDivElement | null>;
  /** In pixels. Both are 0 until the element has been measured. */
  width: number;
  height: number;
  /** Whether any of a rectangle of the content, in pixels, is in view or nearly so. */
  shows(x1: number, y1: number, x2?: number, y2?: number): boolean;
}

/** Scrolling is followed in steps of this many pixels, and as many are drawn beyond each edge. */
const STEP = 120;

/**
 * Follows the size and the scrolling of an element. Drawing only what it shows is what keeps
 * 10,000 tiles or 32,000 nodes from freezing the page.
 */
export function useViewport(): Viewport {
  const ref = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState<Box>({ left: 0, top: 0, width: 0, height: 0 });

  useLayoutEffect(() => {
    const element = ref.current as HTMLDivElement;
    function measure(): void {
      const next: Box = {
        left: Math.round(element.scrollLeft / STEP) * STEP,
        top: Math.round(element.scrollTop / STEP) * STEP,
        width: element.clientWidth,
        height: element.clientHeight,
      };
      setBox((old) => (JSON.stringify(old) === JSON.stringify(next) ? old : next));
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener("scroll", measure, { passive: true });
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, []);

  const { left, top, width, height } = box;
  return {
    ref,
    width,
    height,
    shows: (x1, y1, x2 = x1, y2 = y1) =>
      Math.max(x1, x2) >= left - STEP &&
      Math.min(x1, x2) <= left + width + STEP &&
      Math.max(y1, y2) >= top - STEP &&
      Math.min(y1, y2) <= top + height + STEP,
  };
}
