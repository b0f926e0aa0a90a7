import type { Room } from "../rules.ts";
import { type Constraint, PROHIBITIVE } from "./constraint.ts";
import type { Draft } from "./draft.ts";

/** On a narrower floor, one room throughout is too common to look contrived. */
const NARROWEST = 3;
const FIRST_COST = 4 * PROHIBITIVE;
const DECAY = 0.98;

/**
 * Giving a whole floor one room is the cheapest way to put that room on every route, and it makes a
 * dull map. This charges for it, less with every sweep, so that rules which leave no other way
 * still get a map.
 */
export class Variety implements Constraint {
  private readonly draft: Draft;
  private first = 0;
  private end = 0;
  private cost = FIRST_COST;

  constructor(draft: Draft) {
    this.draft = draft;
  }

  enterFloor(floor: number): void {
    this.first = this.draft.graph.floorStart[floor];
    this.end = this.draft.graph.floorStart[floor + 1];
  }

  addCosts(node: number, costs: Float64Array): void {
    const { first, end } = this;
    const { rooms, rules } = this.draft;
    if (end - first < NARROWEST) return;
    const room = rooms[node === first ? end - 1 : first];
    if (!isOnEveryRoute(rules.rooms[room])) return;
    for (let other = first; other < end; other++) {
      if (other !== node && rooms[other] !== room) return;
    }
    costs[room] += this.cost;
  }

  place(): void {}

  review(): undefined {
    this.cost *= DECAY;
  }
}

export function isOnEveryRoute({ perRoute, maxGap }: Room): boolean {
  return maxGap !== undefined || (perRoute !== undefined && perRoute[0] > 0);
}
