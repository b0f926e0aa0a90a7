import { BoardGame, type SavedGame, type Verdict } from "../../src/index.ts";
import { type Refusal, toRefusal } from "./refusal.ts";

/** Far more than a game can spend on its UI thread, since the next move cancels the search. */
const BUDGET = 200_000;

/** The members of a game that make a lost position winnable. */
type Remedy = "rescue" | "reshuffle";

export interface Judgement {
  verdict: Verdict;
  /** For a lost position, why each remedy that would be refused is so: an odd count, say. */
  refused?: { [Name in Remedy]?: Refusal };
}

function refusalOf(saved: SavedGame, remedy: Remedy): Refusal | undefined {
  try {
    BoardGame.restore(saved)[remedy]();
    return undefined;
  } catch (error) {
    return toRefusal(error);
  }
}

/** Tries the ways out of a lost position, so that the page advises none that would be refused. */
export function judge(saved: SavedGame): Judgement {
  const { verdict } = BoardGame.restore(saved).hint({ budget: BUDGET });
  if (verdict !== "unsolvable") return { verdict };
  const refused = { rescue: refusalOf(saved, "rescue"), reshuffle: refusalOf(saved, "reshuffle") };
  return { verdict, refused };
}
