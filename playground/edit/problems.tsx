import type { JSX } from "preact";
import type { Phrase } from "../../src/formats/index.ts";
import { explain } from "../texts/explain.ts";
import { useTexts } from "../texts/index.ts";

const MOST_LISTED = 20;

interface ProblemsProps {
  problems: readonly Phrase[];
  /** Makes each a button that leads to its place. */
  onShow?(problem: Phrase): void;
}

export function Problems({ problems, onShow }: ProblemsProps): JSX.Element | null {
  const t = useTexts();
  if (problems.length === 0) return null;
  return (
    <ul class="problems">
      {problems.slice(0, MOST_LISTED).map((problem, at) => (
        <li key={at}>
          {onShow ? (
            <button type="button" onClick={() => onShow(problem)}>
              {explain(t, problem)}
            </button>
          ) : (
            explain(t, problem)
          )}
        </li>
      ))}
      {problems.length > MOST_LISTED && <li>{t.edit.more(problems.length - MOST_LISTED)}</li>}
    </ul>
  );
}
