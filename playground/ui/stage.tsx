import type { ComponentChildren, JSX } from "preact";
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
  children: ComponentChildren;
}

/** The frame around a level in play: its buttons, the level, and a line that says how it stands. */
export function Stage({ name, tools, mark, status, children }: StageProps): JSX.Element {
  return (
    <section class="stage card" aria-label={name}>
      {mark}
      <div class="buttons">{tools}</div>
      {children}
      <p class="status" role="status" data-tone={status.tone}>
        {status.tone && <Icon name={status.tone} />}
        {status.text}
      </p>
    </section>
  );
}
