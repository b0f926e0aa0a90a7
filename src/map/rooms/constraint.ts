import type { FieldPath } from "../../core/error.ts";

export const T = { lam: 0.06, lamUp: 4, w0: 4, up: 1.2, down: 0.9, wmax: 200, eps: 1e-6, penUp: 8, penDecay: 0.98, pen: 8, gapUp: 1, gapDecay: 0.98, totUp: 4, totDecay: .95, s0: 100, sn: 0.5, sa: 10, sweeps: 0, attempts: 0 };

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
