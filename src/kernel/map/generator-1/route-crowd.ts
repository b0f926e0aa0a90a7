/**
 * A smooth stand-in for the poorest or the richest route.
 *
 * One more elite seldom changes the least that any route passes, as some other route is just as
 * poor, so that least gives a search nothing to follow. Instead every route gets a mass, which is
 * multiplied by `factor` at each node that holds the room. With a factor below 1 the poor routes are
 * the heavy ones, and above 1 the rich. Any change that helps some of them lightens the whole crowd.
 */
import { floats } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Graph, Neighbours } from "../link/graph.ts";

/** A review multiplies the pressure by one of these, as the crowd's bound is broken or kept. */
const RISE: float = 1.2;
const DECAY: float = 0.9;
const LEAST_PRESSURE: float = 4;
const MOST_PRESSURE: float = 200;
/** Keeps a node that only light routes pass from vanishing altogether. */
const LEAST_MASS: float = 1e-6;

export class RouteCrowd {
  /** It sleeps until its bound is first broken, so one that never binds leaves the odds alone. */
  isAwake: boolean = false;
  private readonly graph: Graph;
  private readonly down: Neighbours;
  private readonly holds: readonly int[];
  /** What a node that holds the room adds to a mass of 1. */
  private readonly gain: float;
  /** For each node, the mass of the parts of routes below it, and above. */
  private readonly below: float[];
  private readonly above: float[];
  /** The mass of all routes, summed over the nodes of the floor last entered. */
  private mass: float = 0;
  private pressure: float = 0;

  constructor(graph: Graph, down: Neighbours, holds: readonly int[], factor: float) {
    this.graph = graph;
    this.down = down;
    this.holds = holds;
    this.gain = factor - 1;
    this.below = floats(holds.length, 0);
    this.above = floats(holds.length, 0);
  }

  /** Notes what a review found of the crowd's bound. */
  press(isBroken: boolean): void {
    const pressure = this.pressure * (isBroken ? RISE : DECAY);
    this.pressure = Math.max(LEAST_PRESSURE, Math.min(MOST_PRESSURE, pressure));
    if (this.isAwake || !isBroken) return;
    this.isAwake = true;
    const floors = this.graph.floorStart.length - 1;
    for (let floor = 0; floor < floors; floor++) {
      this.enterFloor(floor, true);
      this.enterFloor(floors - 1 - floor, false);
    }
  }

  /** What lies ahead is as the last sweep left it, so only what lies behind needs weighing. */
  enterFloor(floor: int, isUpward: boolean): void {
    const { below, above, holds, gain, graph } = this;
    const first = graph.floorStart[floor];
    const end = graph.floorStart[floor + 1];
    this.weigh(isUpward ? below : above, isUpward ? this.down : graph.up, first, end);
    let mass: float = 0;
    for (let node = first; node < end; node++) {
      mass += below[node] * above[node] * (1 + gain * holds[node]);
    }
    this.mass = mass;
  }

  /** Follows how much heavier the crowd is with the room at `node` than without. */
  costAt(node: int): float {
    const change = this.below[node] * this.above[node] * this.gain;
    return this.pressure * (change / (this.mass + change * (0.5 - this.holds[node])));
  }

  /** Notes that `node`, on the floor last entered, has gained the room (1) or lost it (-1). */
  shift(node: int, by: int): void {
    this.mass += by * this.below[node] * this.above[node] * this.gain;
  }

  /**
   * Works out the mass of the routes beyond each node of one floor from its neighbours' masses.
   * The floor's masses are scaled to add up to about 1, since only their ratios matter.
   */
  private weigh(masses: float[], beyond: Neighbours, first: int, end: int): void {
    const { holds, gain } = this;
    const { start, nodes } = beyond;
    let total: float = 0;
    for (let node = first; node < end; node++) {
      let mass: float = start[node] === start[node + 1] ? 1 : 0;
      for (let link = start[node]; link < start[node + 1]; link++) {
        mass += masses[nodes[link]] * (1 + gain * holds[nodes[link]]);
      }
      masses[node] = mass;
      total += mass;
    }
    const scale = 1 / total;
    for (let node = first; node < end; node++) masses[node] = masses[node] * scale + LEAST_MASS;
  }
}
