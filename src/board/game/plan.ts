import { GONE, type Position } from "../position.ts";
import { firstOf, type Pair, pairOf, secondOf } from "../roster.ts";
import { search } from "../solver/search.ts";
import { simpleFlaw } from "../solver/simple-flaws.ts";
import type { Verdict } from "../types.ts";

/** How many times to go through an old plan, playing whichever of its pairs are linked. */
const ROUNDS = 8;

/** The pairs of tiles that win, or that won from some earlier position. */
export type Plan = readonly Pair[];

/** Decides a position by adapting an old plan if it can, and by search if not. */
export function findPlan(
  position: Position,
  old: Plan,
  budget: number,
): { verdict: Verdict; pairs: Plan } {
  const adapted = follow(position, mend(position, old));
  if (adapted !== undefined) return { verdict: "solvable", pairs: adapted };
  if (simpleFlaw(position) !== undefined) return { verdict: "unsolvable", pairs: [] };
  return search(position, budget);
}

/** Drops the tiles that have gone, and pairs up the partners that they left behind. */
function mend({ cellOf, roster }: Position, old: Plan): Pair[] {
  const mended: Pair[] = [];
  const waiting = new Map<number, number>();
  for (const pair of old) {
    const left = [firstOf(pair), secondOf(pair)].filter((tile) => cellOf[tile] !== GONE);
    if (left.length === 2) mended.push(pair);
    if (left.length !== 1) continue;
    const kind = roster.kindOf[left[0]];
    const twin = waiting.get(kind);
    if (waiting.delete(kind)) mended.push(pairOf(twin as number, left[0]));
    else waiting.set(kind, left[0]);
  }
  return mended;
}

/** An order in which these pairs clear the board, if a few rounds find one. */
function follow(position: Position, pairs: Pair[]): Plan | undefined {
  const mark = position.journal.length;
  const played: Pair[] = [];
  let pending = pairs;
  for (let round = 0; round < ROUNDS && pending.length > 0; round++) {
    const blocked: Pair[] = [];
    for (const pair of pending) {
      if (position.linked(firstOf(pair), secondOf(pair))) {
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
