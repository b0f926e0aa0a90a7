/**
 * Repair sweeps the floors up and down, and draws each node's room again. The odds are the rooms'
 * weights, cut down by what the rules charge; between sweeps, each broken rule raises its charges.
 */
import type { Random } from "../../core/random.ts";
import { floats } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Filling } from "../rooms/filling.ts";
import { type Blame, type Constraint, PROHIBITIVE } from "./constraint.ts";
import { GapConstraint } from "./gap-constraint.ts";
import { forkRivalry, repeatRivalry } from "./rivalry.ts";
import { RouteConstraint } from "./route-constraint.ts";
import { TotalConstraint } from "./total-constraint.ts";
import { isOnEveryRoute, VarietyConstraint } from "./variety.ts";

export class RoomRepair {
  /** The work of one sweep. */
  readonly sweepSteps: float;
  private readonly filling: Filling;
  private readonly random: Random;
  private readonly constraints: Constraint[];
  /** For each room at the node in hand: first its cost, and then its odds. */
  private readonly costs: float[];
  private isUpward: boolean = true;

  constructor(filling: Filling, random: Random) {
    this.filling = filling;
    this.random = random;
    this.constraints = listConstraints(filling, random);
    this.costs = floats(filling.book.rooms.length, 0);
    this.sweepSteps = filling.rooms.length * (this.constraints.length + this.costs.length / 4);
  }

  /** Whether nothing is broken. What is, is counted in `blames`. Call it before each sweep. */
  review(blames: Blame[]): boolean {
    let isSound = true;
    for (const constraint of this.constraints) {
      const blame = constraint.review();
      if (blame === undefined) continue;
      if (blame.reviews === 0) blames.push(blame);
      blame.reviews++;
      isSound = false;
    }
    return isSound;
  }

  sweep(): void {
    const { constraints, isUpward } = this;
    const { book, graph, rooms } = this.filling;
    for (let step = 0; step < book.floors; step++) {
      const floor = isUpward ? step : book.floors - 1 - step;
      const offered = book.choices[floor];
      for (const constraint of constraints) constraint.enterFloor(floor, isUpward);
      if (offered.length === 1) continue;
      for (let node = graph.floorStart[floor]; node < graph.floorStart[floor + 1]; node++) {
        const room = this.draw(node, offered);
        if (room === rooms[node]) continue;
        rooms[node] = room;
        for (const constraint of constraints) constraint.place(node, room);
      }
    }
    this.isUpward = !isUpward;
  }

  private draw(node: int, offered: readonly int[]): int {
    const { constraints, costs } = this;
    const { rooms } = this.filling.book;
    for (let at = 0; at < offered.length; at++) costs[offered[at]] = 0;
    for (let at = 0; at < constraints.length; at++) constraints[at].addCosts(node, costs);
    let cheapest = offered[0];
    for (let at = 1; at < offered.length; at++) {
      if (costs[offered[at]] < costs[cheapest]) cheapest = offered[at];
    }
    const least = costs[cheapest];
    let total: float = 0;
    for (let at = 0; at < offered.length; at++) {
      const room = offered[at];
      costs[room] = rooms[room].weight * fade(costs[room] - least);
      total += costs[room];
    }
    let left = this.random.fraction() * total;
    for (let at = 0; at < offered.length; at++) {
      left -= costs[offered[at]];
      if (left < 0) return offered[at];
    }
    return cheapest;
  }
}

/** Falls from 1 much as e^-cost does, but reaches 0, and is the same on every engine. */
function fade(cost: float): float {
  if (cost >= PROHIBITIVE) return 0;
  const base = 1 - cost / PROHIBITIVE;
  const square = base * base;
  return square * square * square * square;
}

function listConstraints(filling: Filling, random: Random): Constraint[] {
  const { book, graph } = filling;
  const down = graph.up.reversed(filling.rooms.length);
  const constraints: Constraint[] = [];
  let mayFillFloors = false;
  let hasRepeatRule = false;
  for (let index = 0; index < book.rooms.length; index++) {
    const room = book.rooms[index];
    const { perRoute, maxGap, total } = room;
    if (perRoute !== undefined) {
      constraints.push(new RouteConstraint(filling, down, index, perRoute));
    }
    if (maxGap !== undefined) constraints.push(new GapConstraint(filling, down, index, maxGap));
    if (total !== undefined) constraints.push(new TotalConstraint(filling, index, total, random));
    if (isOnEveryRoute(room)) mayFillFloors = true;
    if (!room.mayRepeat) hasRepeatRule = true;
  }
  if (mayFillFloors) constraints.push(new VarietyConstraint(filling));
  if (book.hasDistinctForks) constraints.push(forkRivalry(filling));
  if (hasRepeatRule) constraints.push(repeatRivalry(filling));
  return constraints;
}
