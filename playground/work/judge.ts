import { BoardGame, type Change, type Hint, type SavedGame } from "../../src/index.ts";
import { type Refusal, toRefusal } from "./refusal.ts";

/** Far more than a game can spend on its UI thread, since the next move cancels the search. */
const JUDGING_BUDGET = 200_000;
/** For a player who has asked for a hint, and is waiting. */
const HINT_BUDGET = 20_000_000;

/** The members of a game that make a lost position winnable. */
export type Remedy = "rescue" | "reshuffle";

export interface Judgement extends Hint {
  /** For a lost position, why each remedy that would be refused is so: an odd count, say. */
  refused?: { [Name in Remedy]?: Refusal };
}

export function mend({ saved, remedy }: { saved: SavedGame; remedy: Remedy }): {
  saved: SavedGame;
  change: Change;
} {
  const game = BoardGame.restore(saved);
  const change = game[remedy]();
  return { saved: game.save(), change };
}

function refusalOf(saved: SavedGame, remedy: Remedy): Refusal | undefined {
  try {
    mend({ saved, remedy });
    return undefined;
  } catch (error) {
    return toRefusal(error);
  }
}

/** Tries the ways out of a lost position, so that the page advises none that would be refused. */
function judgeWithin(budget: number, saved: SavedGame): Judgement {
  const hint = BoardGame.restore(saved).hint({ budget });
  if (hint.verdict !== "unsolvable") return hint;
  const refused = { rescue: refusalOf(saved, "rescue"), reshuffle: refusalOf(saved, "reshuffle") };
  return { ...hint, refused };
}

export function judge(saved: SavedGame): Judgement {
  return judgeWithin(JUDGING_BUDGET, saved);
}

export function judgeAtLength(saved: SavedGame): Judgement {
  return judgeWithin(HINT_BUDGET, saved);
}
