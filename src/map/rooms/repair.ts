/**
 * Repair sweeps the floors up and down, and draws each node's room again. The odds are the rooms'
 * weights, cut down by what the rules charge; between sweeps, each broken rule raises its charges.
 */
import type { FieldPath } from "../../core/error.ts";
import type { Random } from "../../core/random.ts";
import { type Constraint, PROHIBITIVE } from "./constraint.ts";
import type { Draft } from "./draft.ts";
import { MaxGap } from "./max-gap.ts";
import { PerRoute } from "./per-route.ts";
import { distinctForks, noRepeats } from "./rivalry.ts";
import { Total } from "./total.ts";
import { isOnEveryRoute, Variety } from "./variety.ts";

export class Repair {
  private readonly draft: Draft;
  private readonly random: Random;
  private readonly constraints: Constraint[];
  /** For each room at the node in hand: first its cost, and then its odds. */
  private readonly costs: Float64Array;
  private isUpward: boolean;

  constructor(draft: Draft, random: Random) {
    this.draft = draft;
    this.random = random;
    this.constraints = listConstraints(draft, random);
    this.costs = new Float64Array(draft.rules.rooms.length);
    this.isUpward = true;
  }

  /** The work of one sweep, in steps. */
  get sweepSteps(): number {
    return this.draft.rooms.length * (this.constraints.length + this.costs.length / 4);
  }

  /** The options that the draft breaks as it stands. Call it before each sweep. */
  review(): FieldPath[] {
    const broken: FieldPath[] = [];
    for (const constraint of this.constraints) {
      const field = constraint.review();
      if (field !== undefined) broken.push(field);
    }
    return broken;
  }

  sweep(): void {
    const { constraints, isUpward } = this;
    const { choices, graph, rooms } = this.draft;
    for (let step = 0; step < choices.length; step++) {
      const floor = isUpward ? step : choices.length - 1 - step;
      for (const constraint of constraints) constraint.enterFloor(floor, isUpward);
      if (choices[floor].length === 1) continue;
      for (let node = graph.floorStart[floor]; node < graph.floorStart[floor + 1]; node++) {
        const room = this.draw(node, choices[floor]);
        if (room === rooms[node]) continue;
        rooms[node] = room;
        for (const constraint of constraints) constraint.place(node, room);
      }
    }
    this.isUpward = !isUpward;
  }

  private draw(node: number, offered: readonly number[]): number {
    const { constraints, costs } = this;
    const { rooms } = this.draft.rules;
    for (let at = 0; at < offered.length; at++) costs[offered[at]] = 0;
    for (let at = 0; at < constraints.length; at++) constraints[at].addCosts(node, costs);
    let cheapest = offered[0];
    for (let at = 1; at < offered.length; at++) {
      if (costs[offered[at]] < costs[cheapest]) cheapest = offered[at];
    }
    const least = costs[cheapest];
    let total = 0;
    for (let at = 0; at < offered.length; at++) {
      const room = offered[at];
      costs[room] = rooms[room].weight * fade(costs[room] - least);
      total += costs[room];
    }
    let draw = this.random.fraction() * total;
    for (let at = 0; at < offered.length; at++) {
      draw -= costs[offered[at]];
      if (draw < 0) return offered[at];
    }
    return cheapest;
  }
}

/** Falls from 1 much as e^-cost does, but reaches 0, and is the same on every engine. */
function fade(cost: number): number {
  const base = Math.max(0, 1 - cost / PROHIBITIVE);
  const square = base * base;
  return square * square * square * square;
}

function listConstraints(draft: Draft, random: Random): Constraint[] {
  const constraints: Constraint[] = [];
  const { rules } = draft;
  rules.rooms.forEach(({ total, perRoute, maxGap }, room) => {
    if (perRoute) constraints.push(new PerRoute(draft, room, perRoute));
    if (maxGap !== undefined) constraints.push(new MaxGap(draft, room, maxGap));
    if (total) constraints.push(new Total(draft, room, total, random));
  });
  if (rules.rooms.some(isOnEveryRoute)) constraints.push(new Variety(draft));
  if (rules.distinctForks) constraints.push(distinctForks(draft));
  if (rules.rooms.some(({ repeat }) => !repeat)) constraints.push(noRepeats(draft));
  return constraints;
}
