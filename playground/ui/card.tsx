import type { ComponentChildren, JSX } from "preact";

interface CardProps {
  title: string;
  class?: string;
  /** Shown beside the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, class: name = "", tools, children }: CardProps): JSX.Element {
  return (
    <section class={`card ${name}`} aria-label={title}>
      <div class="card-head">
        <h2>{title}</h2>
        {tools}
      </div>
      {children}
    </section>
  );
}
