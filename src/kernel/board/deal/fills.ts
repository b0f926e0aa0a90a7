/** Which tiles a board holds. */
import type { Random } from "../../core/random.ts";
import { IntMap } from "../../prelude/int-map.ts";
import { ints, sortInts } from "../../prelude/lists.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import type { Fill } from "../types.ts";
import { tailCompletion } from "./tail-completion.ts";

export const FILLS: readonly Fill[] = ["even", "mirror", "tail"];

/** The kind of every tile that a board will hold, with equal kinds next to each other. */
export function fillTiles(fill: string, tiles: int, kinds: readonly int[], random: Random): int[] {
  const counts = countKinds(fill, tiles, kinds.length, random);
  const filled: int[] = [];
  for (let kind = 0; kind < kinds.length; kind++) {
    for (let copy = 0; copy < counts[kind]; copy++) filled.push(kinds[kind]);
  }
  return filled;
}

/** An even count for each kind. The counts add up to `tiles`. */
function countKinds(fill: string, tiles: int, kinds: int, random: Random): int[] {
  if (fill === "even") return spreadEvenly(tiles >> 1, kinds, random);
  if (fill === "mirror") return drawAndMirror(tiles >> 1, kinds, random);
  return tailCompletion(tiles, kinds, random);
}

function spreadEvenly(pairs: int, kinds: int, random: Random): int[] {
  const counts = ints(kinds, 2 * quotient(pairs, kinds));
  for (let kind = 0; kind < pairs % kinds; kind++) counts[kind] += 2;
  random.shuffle(counts);
  return counts;
}

function drawAndMirror(pairs: int, kinds: int, random: Random): int[] {
  const counts = ints(kinds, 0);
  for (let drawn = 0; drawn < pairs; drawn++) {
    const kind = random.below(kinds);
    counts[kind] += 2;
  }
  return counts;
}

/** `count` different kinds from 1 to `pool`, in rising order (Floyd's sampling). */
export function drawKinds(count: int, pool: int, random: Random): int[] {
  const kinds = ints(count, 0);
  if (count === pool) {
    for (let at = 0; at < count; at++) kinds[at] = at + 1;
    return kinds;
  }
  const taken = new IntMap();
  for (let at = 0; at < count; at++) {
    const highest = pool - count + 1 + at;
    const drawn = random.between(1, highest);
    kinds[at] = taken.has(drawn) ? highest : drawn;
    taken.set(kinds[at], 1);
  }
  sortInts(kinds);
  return kinds;
}
