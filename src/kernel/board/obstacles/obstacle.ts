import type { int } from "../../prelude/numbers.ts";
import type { Pair } from "../rules/pair.ts";

/**
 * Something that holds tiles until moves release them. A held tile counts in `Whereabouts.holds`, and
 * cannot be picked. What an obstacle does may depend on where tiles are, and never on their kinds,
 * which is what lets a dealer swap kinds; and it may only release, which is what the solver needs.
 */
export interface Obstacle {
  /** The tiles of `pair` have left cells `a` and `b`, and nothing has slid yet. */
  strike(pair: Pair, a: int, b: int): void;
  /** Takes back the last `strike`, whose tiles are about to return. */
  undoStrike(pair: Pair): void;
  /** Holds again all that it held at first. The tiles are back in their cells, and none is held. */
  reset(): void;
}
