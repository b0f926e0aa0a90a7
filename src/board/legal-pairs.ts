import type { Random } from "../core/random.ts";
import type { Position } from "./position.ts";
import { firstOf, NO_PAIR, type Pair, pairOf, secondOf } from "./roster.ts";

/** Calls `visit` with each legal pair, until it returns true. Returns whether it did. */
export function someLegalPair(position: Position, visit: (pair: Pair) => boolean): boolean {
  const { byKind, start, count } = position.roster;
  for (let kind = 0; kind < count.length; kind++) {
    const end = start[kind] + count[kind];
    for (let a = start[kind]; a < end; a++) {
      for (let b = a + 1; b < end; b++) {
        if (position.linked(byKind[a], byKind[b]) && visit(pairOf(byKind[a], byKind[b]))) {
          return true;
        }
      }
    }
  }
  return false;
}

export function legalPairs(position: Position): Pair[] {
  const pairs: Pair[] = [];
  someLegalPair(position, (pair) => pairs.push(pair) < 0);
  return pairs;
}

/**
 * A legal pair, uniformly among all, or `NO_PAIR`. Drawing matches until one is linked is several
 * times cheaper than listing them, so the list is made only when the draws find nothing.
 */
export function drawLegalPair(position: Position, random: Random): Pair {
  const { roster } = position;
  for (let draws = roster.matches >> 1; draws > 0; draws--) {
    const pair = roster.drawMatch(random);
    if (position.linked(firstOf(pair), secondOf(pair))) return pair;
  }
  const pairs = legalPairs(position);
  return pairs.length === 0 ? NO_PAIR : pairs[random.below(pairs.length)];
}
