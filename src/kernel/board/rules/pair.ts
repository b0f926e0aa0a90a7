import { IntMap } from "../../prelude/int-map.ts";
import { takeLast } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";

/** Two tiles in one number, so that hot loops allocate nothing. A board has under 2^15 tiles. */
export type Pair = int;

export const NO_PAIR: Pair = -1;

export function pairOf(first: int, second: int): Pair {
  return first * 32_768 + second;
}

export function firstOf(pair: Pair): int {
  return pair >> 15;
}

export function secondOf(pair: Pair): int {
  return pair % 32_768;
}

/** A set of pairs, in either order of their tiles, that forgets the newest first. */
export class PairStack {
  private readonly members: IntMap = new IntMap();
  private readonly order: Pair[] = [];

  size(): int {
    return this.order.length;
  }

  has(a: int, b: int): boolean {
    return this.order.length > 0 && this.members.has(pairOf(Math.min(a, b), Math.max(a, b)));
  }

  add(a: int, b: int): void {
    if (this.has(a, b)) return;
    const pair = pairOf(Math.min(a, b), Math.max(a, b));
    this.members.set(pair, 1);
    this.order.push(pair);
  }

  shrinkTo(size: int): void {
    while (this.order.length > size) this.members.remove(takeLast(this.order));
  }
}
