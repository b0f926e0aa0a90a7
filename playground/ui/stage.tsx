import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icon.tsx";

export interface Status {
  text: string;
  tone?: "warning" | "won";
}

interface StageProps {
  name: string;
  tools: ComponentChildren;
  /** Shown on the frame. */
  mark?: ComponentChildren;
  status: Status;
  /** Shown last. */
  legend?: ComponentChildren;
  children: ComponentChildren;
}

/** Set when a stage goes with the keyboard's focus in it, which the next stage then takes. */
let isFocusOwed = false;

/** The frame around a level in play: its buttons, the level, and a line that says how it stands. */
export function Stage({ name, tools, mark, status, legend, children }: StageProps): JSX.Element {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const stage = ref.current as HTMLElement;
    if (isFocusOwed && document.activeElement === document.body)
      stage.focus({ preventScroll: true });
    return () => {
      isFocusOwed = stage.contains(document.activeElement);
    };
  }, []);
  return (
    <section ref={ref} class="stage card" aria-label={name} tabIndex={-1}>
      {mark}
      <div class="buttons">{tools}</div>
      {children}
      <p class="status" role="status" data-tone={status.tone}>
        {status.tone && <Icon name={status.tone} />}
        {status.text}
      </p>
      {legend}
    </section>
  );
}
