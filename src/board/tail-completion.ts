import type { Random } from "../core/random.ts";

/**
 * Tail completion: draws all but `kinds` of the tiles freely, which leaves room to complete every
 * odd count, and gives whatever room is then left to one kind.
 *
 * The leftover is even, because `tiles` is and every count has been made so.
 */
export function tailCompletion(tiles: number, kinds: number, random: Random): number[] {
  const counts = new Array<number>(kinds).fill(0);
  for (let drawn = 0; drawn < tiles - kinds; drawn++) counts[random.below(kinds)]++;
  let leftover = kinds;
  // Every kind is looked at: one that was never drawn must not end the scan.
  for (let kind = 0; kind < kinds; kind++) {
    if (counts[kind] % 2 === 0) continue;
    counts[kind]++;
    leftover--;
  }
  counts[random.below(kinds)] += leftover;
  return counts;
}
