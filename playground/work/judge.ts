import { BoardGame, type Change, type Hint, type SavedGame } from "../../src/index.ts";
import { type Refusal, toRefusal } from "./refusal.ts";

/** Far more than a game can spend on its UI thread, since the next move cancels the search. */
const JUDGING_BUDGET = 200_000;
/** For a player who has asked for a hint, and is waiting. */
const HINT_BUDGET = 20_000_000;

export interface Judgement extends Hint {
  /** For a lost position, why a reshuffle would not mend it, such as an odd count or walls. */
  noReshuffle?: Refusal;
}

/** Tries the way out of a lost position, so that the page advises none that would be refused. */
function judgeWithin(budget: number, saved: SavedGame): Judgement {
  const game = BoardGame.restore(saved);
  const hint = game.hint({ budget });
  try {
    if (hint.verdict === "unsolvable") game.reshuffle();
    return hint;
  } catch (error) {
    return { ...hint, noReshuffle: toRefusal(error) };
  }
}

export function judge(saved: SavedGame): Judgement {
  return judgeWithin(JUDGING_BUDGET, saved);
}

export function judgeAtLength(saved: SavedGame): Judgement {
  return judgeWithin(HINT_BUDGET, saved);
}

export function reshuffle(saved: SavedGame): { saved: SavedGame; change: Change } {
  const game = BoardGame.restore(saved);
  const change = game.reshuffle();
  return { saved: game.save(), change };
}
