import type { float, int } from "../../prelude/numbers.ts";
import type { Filling } from "../rooms/filling.ts";
import type { Room } from "../rooms/rulebook.ts";
import { type Blame, type Constraint, PROHIBITIVE } from "./constraint.ts";

/** On a narrower floor, one room throughout is too common to look contrived. */
const NARROWEST: int = 3;
const FIRST_COST: float = 4 * PROHIBITIVE;
const DECAY: float = 0.98;

/**
 * Giving a whole floor one room is the cheapest way to put that room on every route, and it makes a
 * dull map. This charges for it, less with every sweep, so that rules which leave no other way
 * still get a map.
 */
export class VarietyConstraint implements Constraint {
  private readonly filling: Filling;
  private first: int = 0;
  private end: int = 0;
  private cost: float = FIRST_COST;

  constructor(filling: Filling) {
    this.filling = filling;
  }

  enterFloor(floor: int, _isUpward: boolean): void {
    const { floorStart } = this.filling.graph;
    this.first = floorStart[floor];
    this.end = floorStart[floor + 1];
  }

  addCosts(node: int, costs: float[]): void {
    const { first, end } = this;
    const { rooms, book } = this.filling;
    if (end - first < NARROWEST) return;
    const room = rooms[node === first ? end - 1 : first];
    for (let other = first; other < end; other++) {
      if (other !== node && rooms[other] !== room) return;
    }
    if (isOnEveryRoute(book.rooms[room])) costs[room] += this.cost;
  }

  place(_node: int, _room: int): void {}

  review(): Blame | undefined {
    this.cost *= DECAY;
    return undefined;
  }
}

export function isOnEveryRoute(room: Room): boolean {
  const { perRoute } = room;
  return room.maxGap !== undefined || (perRoute !== undefined && perRoute.least > 0);
}
