import type { int } from "../prelude/numbers.ts";

/** The least and the most, both included. */
export class Bounds {
  readonly least: int;
  readonly most: int;

  constructor(least: int, most: int) {
    this.least = least;
    this.most = most;
  }

  holds(count: int): boolean {
    return count >= this.least && count <= this.most;
  }

  /** How many numbers it holds. */
  count(): int {
    return this.most - this.least + 1;
  }

  /** What lies within both. It is empty if its least is above its most. */
  and(other: Bounds): Bounds {
    return new Bounds(Math.max(this.least, other.least), Math.min(this.most, other.most));
  }

  /** As an option or a message writes them. */
  pair(): int[] {
    return [this.least, this.most];
  }
}
