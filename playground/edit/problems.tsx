import type { JSX } from "preact";
import type { Phrase } from "../../src/formats/index.ts";
import type { RouteMap } from "../../src/index.ts";
import { type Looks, useLooks } from "../map/looks.ts";
import { explain } from "../texts/explain.ts";
import { useTexts } from "../texts/index.ts";

const MOST_LISTED = 20;

/** The details of a problem that, where they are text, name a room. */
const ROOM_DETAILS = ["room", "other", "key", "fixed"];

/** The page calls a room by its label. */
function withLabels({ reason, details }: Phrase, looks: Looks): Phrase {
  const entries = Object.entries(details).map(([name, value]) => {
    const isRoom = ROOM_DETAILS.includes(name) && typeof value === "string";
    return [name, isRoom ? looks(value).label : value];
  });
  return { reason, details: Object.fromEntries(entries) };
}

interface ProblemsProps {
  map: RouteMap;
  problems: readonly Phrase[];
  /** Makes each a button that leads to its place. */
  onShow?(problem: Phrase): void;
}

export function Problems({ map, problems, onShow }: ProblemsProps): JSX.Element | null {
  const t = useTexts();
  const looks = useLooks(map.options);
  const word = (problem: Phrase): string => explain(t, withLabels(problem, looks));
  if (problems.length === 0) return null;
  return (
    <ul class="problems">
      {problems.slice(0, MOST_LISTED).map((problem, at) => (
        <li key={at}>
          {onShow ? (
            <button type="button" onClick={() => onShow(problem)}>
              {word(problem)}
            </button>
          ) : (
            word(problem)
          )}
        </li>
      ))}
      {problems.length > MOST_LISTED && <li>{t.edit.more(problems.length - MOST_LISTED)}</li>}
    </ul>
  );
}
