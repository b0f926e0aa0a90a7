/**
 * The generator's prices, in link tests or their equal. Its budgets are counted in this work and never
 * by a clock, so the prices decide levels. They are charged for what is asked of a position, however
 * it answers, which leaves the link test and the solver free to improve.
 */
import type { float, int } from "../../prelude/numbers.ts";
import type { Position } from "../rules/position.ts";

const PER_TILE_MOVED: int = 4;
const PER_GUARD_VISIT: int = 32;
const PER_CELL_SET_UP: int = 16;
const PER_SEARCH_STEP: int = 256;

export function workOfPlay(position: Position): float {
  return position.linkTests + PER_TILE_MOVED * position.tilesMoved;
}

export function workOfGuarding(visits: float): float {
  return PER_GUARD_VISIT * visits;
}

/** For setting up a deal and its player. */
export function workOfSetUp(cells: int): float {
  return PER_CELL_SET_UP * cells;
}

/** For storing a position, or looking it up. */
export function workOfRemembering(cells: int): float {
  return cells >> 2;
}

/** The steps of the last-resort search: one for each move tried, and more for other work. */
export function searchSteps(movesTried: int, work: float): int {
  return movesTried + Math.floor(work / PER_SEARCH_STEP);
}
