import { type float, type int, wholePart } from "../prelude/numbers.ts";
import { Xoshiro } from "../prelude/xoshiro.ts";

/**
 * The draws that a seed gives to one stage of a generator. Streams with different names are
 * independent, so a change to one stage leaves the draws of the others alone.
 */
export class Random {
  private readonly source: Xoshiro;

  constructor(seed: string, stream: string) {
    this.source = new Xoshiro(seed, stream);
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): float {
    return this.source.next();
  }

  /** A whole number from 0 to `count - 1`. Each one's odds are within 2^-32 of even. */
  below(count: int): int {
    return wholePart(this.source.next() * count);
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: int, most: int): int {
    return least + wholePart(this.source.next() * (most - least + 1));
  }

  chance(probability: float): boolean {
    return this.source.next() < probability;
  }

  /** A toss of a fair coin. */
  heads(): boolean {
    return this.source.next() >= 0.5;
  }

  /** Shuffles in place (Fisher–Yates). */
  shuffle(items: int[]): void {
    const { source } = this;
    for (let last = items.length - 1; last > 0; last--) {
      const other = wholePart(source.next() * (last + 1));
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
  }
}
