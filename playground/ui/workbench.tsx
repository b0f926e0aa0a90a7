import type { ComponentChildren, JSX } from "preact";
import { useTexts } from "../texts/index.ts";

interface WorkbenchProps {
  controls: ComponentChildren;
  isBusy: boolean;
  children: ComponentChildren;
}

/** A tab's two columns: what makes the level, and the level with all that is said about it. */
export function Workbench({ controls, isBusy, children }: WorkbenchProps): JSX.Element {
  const t = useTexts();
  return (
    <main class="workbench">
      <div class="results" aria-busy={isBusy}>
        {children}
      </div>
      <aside class="controls" aria-label={t.form.options}>
        {controls}
      </aside>
    </main>
  );
}
