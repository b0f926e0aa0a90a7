/** Budgets are reckoned in steps and never by a clock, so that every machine gives the same verdict. */
import type { float, int } from "../../prelude/numbers.ts";
import type { Position } from "../rules/position.ts";

/** A step is one move tried, or this many link tests or their equal. */
export const WORK_PER_STEP: int = 256;
const WORK_PER_TILE_MOVED: int = 4;

/** All that has been asked of a position, in link tests or their equal. */
export function workOn(position: Position): float {
  return position.linkTests + WORK_PER_TILE_MOVED * position.tilesMoved;
}
