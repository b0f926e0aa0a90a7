import { useLayoutEffect, useRef } from "preact/hooks";

/** Hears an event anywhere on the page, before the element that it is meant for does. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const hear = (event: WindowEventMap[Type]): void => latest.current(event);
    addEventListener(type, hear, true);
    return () => removeEventListener(type, hear, true);
  }, [type]);
}
