import { useEffect, useMemo } from "preact/hooks";
import { type Fields, isSame } from "../state/fields.ts";
import { useNotify } from "./notice.tsx";

/** What has been played on the level on show, as its desk holds it. */
export interface Saving {
  save: Fields | undefined;
  keep(save: Fields | undefined): void;
}

/** How one kind of play, a game or a run, goes into a desk and comes out of it. */
export interface Rules<Level, Play> {
  begin(level: Level): Play;
  resume(level: Level, save: Fields): Play;
  /** Nothing, before the first step. */
  save(play: Play): Fields | undefined;
}

export interface Playing<Play> {
  /** To look at. It follows from the desk, so it is never changed. */
  play: Play;
  /** Acts on a copy, and puts the outcome on the desk. */
  act<Result>(action: (play: Play) => Result): { result: Result; save: Fields | undefined };
}

export function usePlay<Level, Play>(
  rules: Rules<Level, Play>,
  level: Level,
  { save, keep }: Saving,
): Playing<Play> {
  const notify = useNotify();
  const { play, isDamaged } = useMemo(() => resumed(rules, level, save), [rules, level, save]);
  useEffect(() => {
    if (isDamaged) notify({ isError: true, text: (t) => t.notices.damagedProgress });
  }, [isDamaged, notify]);
  return {
    play,
    act(action) {
      const copy = resumed(rules, level, save).play;
      const outcome = { result: action(copy), save: rules.save(copy) };
      if (!isSame(outcome.save, save)) keep(outcome.save);
      return outcome;
    },
  };
}

function resumed<Level, Play>(
  rules: Rules<Level, Play>,
  level: Level,
  save: Fields | undefined,
): { play: Play; isDamaged: boolean } {
  try {
    return { play: save ? rules.resume(level, save) : rules.begin(level), isDamaged: false };
  } catch {
    return { play: rules.begin(level), isDamaged: true };
  }
}
