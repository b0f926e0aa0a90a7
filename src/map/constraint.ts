import type { FieldPath } from "../core/error.ts";

/**
 * A hard room rule, as repair sees it from one node.
 *
 * Repair visits the nodes floor by floor, up and down in turn. What lies behind a node has just been
 * visited, and what lies ahead is as the last sweep left it, so the view from the node is exact.
 */
export interface Constraint {
  /** The option that states the rule. */
  readonly field: FieldPath;
  /**
   * Brings the view from `node` up to date. Returns 0 if the rule holds there, and otherwise about
   * what share of the nodes at fault would have to change.
   */
  visit(node: number, isUpward: boolean): number;
  /** Adds to each room's cost how badly the rule would be broken with that room at `node`. */
  addCosts(node: number, costs: number[]): void;
  /** Notes that `node` now holds `room`. */
  place(node: number, room: number): void;
}

/** How far outside `[min, max]` counts from `least` to `most` reach. */
export function excess(least: number, most: number, min: number, max: number): number {
  return Math.max(0, min - least) + Math.max(0, most - max);
}
