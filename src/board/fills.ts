import type { Random } from "../core/random.ts";
import { tailCompletion } from "./tail-completion.ts";
import type { Fill } from "./types.ts";

/** Gives an even count to each kind, numbered from 0. The counts add up to `tiles`. */
type Counter = (tiles: number, kinds: number, random: Random) => number[];

function even(tiles: number, kinds: number, random: Random): number[] {
  const pairs = tiles / 2;
  const counts = new Array<number>(kinds).fill(2 * Math.floor(pairs / kinds));
  for (let kind = 0; kind < pairs % kinds; kind++) counts[kind] += 2;
  random.shuffle(counts);
  return counts;
}

function mirror(tiles: number, kinds: number, random: Random): number[] {
  const counts = new Array<number>(kinds).fill(0);
  for (let drawn = 0; drawn < tiles / 2; drawn++) counts[random.below(kinds)] += 2;
  return counts;
}

const COUNTERS: Record<Fill, Counter> = { even, mirror, tail: tailCompletion };

export const FILLS = Object.keys(COUNTERS) as readonly Fill[];

/** The kind of every tile that a board will hold, with equal kinds next to each other. */
export function fillTiles(
  fill: Fill,
  tiles: number,
  kinds: readonly number[],
  random: Random,
): number[] {
  const filled: number[] = [];
  COUNTERS[fill](tiles, kinds.length, random).forEach((count, kind) => {
    for (let copy = 0; copy < count; copy++) filled.push(kinds[kind]);
  });
  return filled;
}

/** `count` different kinds from 1 to `pool`, in rising order (Floyd's sampling). */
export function drawKinds(count: number, pool: number, random: Random): number[] {
  const kinds = new Set<number>();
  for (let highest = pool - count + 1; highest <= pool; highest++) {
    const kind = random.between(1, highest);
    kinds.add(kinds.has(kind) ? highest : kind);
  }
  return Array.from(kinds).sort((a, b) => a - b);
}
