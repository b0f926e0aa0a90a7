import type { Random } from "../../core/random.ts";
import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";

/**
 * Tail completion: draws all but `kinds` of the tiles freely, which leaves room to complete every
 * odd count, and gives whatever room is then left to one kind.
 *
 * The leftover is even, because `tiles` is and every count has been made so.
 */
export function tailCompletion(tiles: int, kinds: int, random: Random): int[] {
  const counts = ints(kinds, 0);
  for (let drawn = 0; drawn < tiles - kinds; drawn++) {
    const kind = random.below(kinds);
    counts[kind]++;
  }
  let leftover = kinds;
  // Every kind is looked at: one that was never drawn must not end the scan.
  for (let kind = 0; kind < kinds; kind++) {
    if (counts[kind] % 2 === 0) continue;
    counts[kind]++;
    leftover--;
  }
  const commonest = random.below(kinds);
  counts[commonest] += leftover;
  return counts;
}
