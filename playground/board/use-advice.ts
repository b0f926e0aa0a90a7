import { useMemo } from "preact/hooks";
import type { BoardGame, Hint, SavedGame } from "../../src/index.ts";
import type { Judgement } from "../work/judge.ts";
import { useJob } from "../work/use-job.ts";

export interface Advice {
  /** How the position stands. Absent until the worker has answered. */
  judged: Judgement | undefined;
  /** The best that is known so far, if one was asked for. */
  hint: Hint | undefined;
  /** Whether a better hint may yet come. */
  isSearching: boolean;
}

/**
 * Every position is judged. Once a hint is asked for, the search goes on for far longer.
 *
 * @param asked Another object each time that a hint is asked for.
 */
export function useAdvice(game: BoardGame, saved: SavedGame, asked: object | undefined): Advice {
  const first = useJob("judge", saved);
  const isOpen = asked !== undefined && first.current?.verdict === "undecided";
  const longer = useJob("judgeAtLength", isOpen ? saved : undefined);
  const judged = (isOpen ? longer.current : undefined) ?? first.current;
  const quick = useMemo(() => asked && game.hint(), [game, asked]);
  // A hint that is known to be safe is never swapped for another.
  const hint = quick?.verdict === "undecided" ? (judged ?? quick) : quick;
  return { judged, hint, isSearching: first.isBusy || longer.isBusy };
}
