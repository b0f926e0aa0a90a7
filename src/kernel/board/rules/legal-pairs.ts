import type { Random } from "../../core/random.ts";
import { sortInts } from "../../prelude/lists.ts";
import { type int, MOST_INT } from "../../prelude/numbers.ts";
import type { Move } from "../types.ts";
import { firstOf, NO_PAIR, type Pair, pairOf, secondOf } from "./pair.ts";
import { PairScan } from "./pair-scan.ts";
import type { Position } from "./position.ts";

/** Counts the legal pairs as far as `most`, and adds them to `found` if there is one. */
function scanLegalPairs(position: Position, most: int, found: Pair[] | undefined): int {
  const scan = new PairScan(position, "legal");
  scan.overAll();
  let legal = 0;
  while (legal < most) {
    const pair = scan.next();
    if (pair === NO_PAIR) break;
    if (found !== undefined) found.push(pair);
    legal++;
  }
  return legal;
}

export function hasLegalPair(position: Position): boolean {
  return scanLegalPairs(position, 1, undefined) > 0;
}

export function countLegalPairs(position: Position): int {
  return scanLegalPairs(position, MOST_INT, undefined);
}

export function listLegalPairs(position: Position): Pair[] {
  const pairs: Pair[] = [];
  scanLegalPairs(position, MOST_INT, pairs);
  return pairs;
}

/** The legal pairs by their cells, sorted by `a` and then by `b`. */
export function listLegalMoves(position: Position): Move[] {
  const cellPairs: Pair[] = [];
  for (const pair of listLegalPairs(position)) {
    const { a, b } = position.moveOf(pair);
    cellPairs.push(pairOf(a, b));
  }
  sortInts(cellPairs);
  const moves: Move[] = [];
  for (const cells of cellPairs) moves.push({ a: firstOf(cells), b: secondOf(cells) });
  return moves;
}

/**
 * A legal pair, uniformly among all, or `NO_PAIR`. Drawing matches until one is linked is several
 * times cheaper than listing them, so the list is made only when the draws find nothing.
 */
export function drawLegalPair(position: Position, random: Random): Pair {
  const { roster } = position;
  for (let draws = roster.matches >> 1; draws > 0; draws--) {
    const pair = roster.drawMatch(random);
    if (position.isLegal(firstOf(pair), secondOf(pair))) return pair;
  }
  const pairs = listLegalPairs(position);
  return pairs.length === 0 ? NO_PAIR : pairs[random.below(pairs.length)];
}
