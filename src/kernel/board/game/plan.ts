/** A plan is the pairs of tiles that win, or that won from some earlier position. */
import { ints } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { firstOf, type Pair, pairOf, secondOf } from "../rules/pair.ts";
import type { Position } from "../rules/position.ts";
import { NO_TILE } from "../rules/whereabouts.ts";
import { type Outcome, search } from "../solver/search.ts";
import { simpleFlaw } from "../solver/simple-flaws.ts";

/** How many times to go through an old plan, playing whichever of its pairs are legal. */
const ROUNDS: int = 8;

/** Decides a position by adapting an old plan if it can, and by search if not. */
export function findPlan(position: Position, old: readonly Pair[], budget: float): Outcome {
  const adapted = followPlan(position, mendPlan(position, old));
  if (adapted !== undefined) return { verdict: "solvable", pairs: adapted, steps: 0 };
  if (simpleFlaw(position, []) !== undefined) return { verdict: "unsolvable", pairs: [], steps: 0 };
  return search(position, budget);
}

/** Drops the tiles that have gone, and pairs up the partners that they left behind. */
function mendPlan(position: Position, old: readonly Pair[]): Pair[] {
  const { kindOf, count } = position.roster;
  const mended: Pair[] = [];
  const waiting = ints(count.length, NO_TILE);
  for (const pair of old) {
    const hasFirst = position.isInPlay(firstOf(pair));
    const hasSecond = position.isInPlay(secondOf(pair));
    if (hasFirst && hasSecond) mended.push(pair);
    if (hasFirst === hasSecond) continue;
    const tile = hasFirst ? firstOf(pair) : secondOf(pair);
    const twin = waiting[kindOf[tile]];
    if (twin !== NO_TILE) mended.push(pairOf(twin, tile));
    waiting[kindOf[tile]] = twin === NO_TILE ? tile : NO_TILE;
  }
  return mended;
}

/** An order in which these pairs clear the board, if a few rounds find one. */
function followPlan(position: Position, pairs: Pair[]): Pair[] | undefined {
  const mark = position.mark();
  const played: Pair[] = [];
  let pending = pairs;
  for (let round = 0; round < ROUNDS && pending.length > 0; round++) {
    const blocked: Pair[] = [];
    for (const pair of pending) {
      if (position.isLegal(firstOf(pair), secondOf(pair))) {
        position.play(pair);
        played.push(pair);
      } else {
        blocked.push(pair);
      }
    }
    pending = blocked;
  }
  const isCleared = position.roster.size === 0;
  position.rewind(mark);
  return isCleared ? played : undefined;
}
