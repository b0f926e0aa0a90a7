/**
 * A smooth stand-in for the poorest or the richest route.
 *
 * One more elite seldom changes the least that any route passes, as some other route is just as
 * poor, so that least gives a search nothing to follow. Instead every route gets a mass, which is
 * multiplied by `factor` at each node that holds the room. With a factor below 1 the poor routes are
 * the heavy ones, and above 1 the rich. Any change that helps some of them lightens the whole crowd.
 */
import { weighFloor } from "../route-dp.ts";
import type { Draft } from "./draft.ts";

export class RouteCrowd {
  private readonly draft: Draft;
  private readonly holds: readonly number[];
  /** What a node that holds the room adds to a mass of 1. */
  private readonly gain: number;
  /** For each node, the mass of the parts of routes below it, and above. */
  private readonly below: Float64Array;
  private readonly above: Float64Array;
  /** The mass of all routes, summed over the nodes of the floor last entered. */
  private mass: number;

  constructor(draft: Draft, holds: readonly number[], factor: number) {
    this.draft = draft;
    this.holds = holds;
    this.gain = factor - 1;
    this.below = new Float64Array(holds.length);
    this.above = new Float64Array(holds.length);
    this.mass = 0;
    const floors = draft.choices.length;
    for (let floor = 0; floor < floors; floor++) {
      this.enterFloor(floor, true);
      this.enterFloor(floors - 1 - floor, false);
    }
  }

  /** What lies ahead is as the last sweep left it, so only what lies behind needs weighing. */
  enterFloor(floor: number, isUpward: boolean): void {
    const { below, above, holds, gain } = this;
    const { graph, down } = this.draft;
    const first = graph.floorStart[floor];
    const end = graph.floorStart[floor + 1];
    weighFloor(isUpward ? below : above, isUpward ? down : graph.up, holds, gain, first, end);
    let mass = 0;
    for (let node = first; node < end; node++) {
      mass += below[node] * above[node] * (1 + gain * holds[node]);
    }
    this.mass = mass;
  }

  /** How much heavier the crowd is with the room at `node` than without, as a share of their mean. */
  growth(node: number): number {
    const change = this.below[node] * this.above[node] * this.gain;
    return change / (this.mass + change * (0.5 - this.holds[node]));
  }

  /** Notes that `node`, on the floor last entered, has gained the room (1) or lost it (-1). */
  shift(node: number, by: number): void {
    this.mass += by * this.below[node] * this.above[node] * this.gain;
  }
}
