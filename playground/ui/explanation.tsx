import type { JSX } from "preact";
import { useTexts } from "../texts/index.ts";
import type { Refusal } from "../work/refusal.ts";

/** Why the library refused. */
export function Explanation({ refusal, id }: { refusal: Refusal; id?: string }): JSX.Element {
  const t = useTexts();
  const translated = t.explain(refusal.message);
  return (
    <p class="explanation" id={id} role="alert">
      <strong>{t.refusals[refusal.code]}</strong>{" "}
      {translated ?? <span lang="en">{refusal.message}</span>}
    </p>
  );
}
