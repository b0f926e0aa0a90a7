import type { FieldPath } from "../../core/error.ts";

/** A cost this far above the cheapest room's leaves a room no odds at all. */
export const PROHIBITIVE = 8;

/**
 * A hard room rule, as repair sees it. A rule makes the rooms that would break it costly, and it
 * raises its costs for as long as it stays broken, until the other rules give way.
 */
export interface Constraint {
  /** Called before a floor's nodes are drawn. Sweeps go up and down in turn, and the first is up. */
  enterFloor(floor: number, isUpward: boolean): void;
  /** Adds to each room's cost what the rule has against that room at `node`. */
  addCosts(node: number, costs: Float64Array): void;
  /** Notes that `node` has changed its room. */
  place(node: number, room: number): void;
  /** Checks the whole map and adjusts the costs. Returns the option that is broken, if one is. */
  review(): FieldPath | undefined;
}
