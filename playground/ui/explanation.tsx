import type { JSX } from "preact";
import { explain } from "../texts/explain.ts";
import { useTexts } from "../texts/index.ts";
import type { Refusal } from "../work/refusal.ts";

interface ExplanationProps {
  refusal: Refusal;
  /** For one that describes a control. It repeats another, so it is not announced again. */
  id?: string;
  /** Names options as a file spells them, and not by their labels. */
  isOfFile?: boolean;
}

/** Why the library refused. */
export function Explanation({ refusal, id, isOfFile }: ExplanationProps): JSX.Element {
  const t = useTexts();
  return (
    <p class="explanation" id={id} role={id === undefined ? "alert" : undefined}>
      <strong>{t.refusals[refusal.code]}</strong> {explain(t, refusal, isOfFile)}
    </p>
  );
}
