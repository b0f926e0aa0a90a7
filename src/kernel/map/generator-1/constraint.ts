import type { float, int } from "../../prelude/numbers.ts";

/** A cost this far above the cheapest room's leaves a room no odds at all. */
export const PROHIBITIVE: float = 8;

/** An option, and how many reviews of one drawing of the links have found it broken. */
export class Blame {
  readonly field: string[];
  reviews: int = 0;

  constructor(field: string[]) {
    this.field = field;
  }
}

/**
 * A hard room rule, as repair sees it. A rule makes the rooms that would break it costly, and it
 * raises its costs for as long as it stays broken, until the other rules give way.
 */
export interface Constraint {
  /** Called before a floor's nodes are drawn. Sweeps go up and down in turn, and the first is up. */
  enterFloor(floor: int, isUpward: boolean): void;
  /** Adds to each room's cost what the rule has against that room at `node`. */
  addCosts(node: int, costs: float[]): void;
  /** Notes that `node` has changed its room. */
  place(node: int, room: int): void;
  /** Checks the whole map and adjusts the costs. Returns the option that is broken, if one is. */
  review(): Blame | undefined;
}
