/** The search draws one floor's nodes and links at a time, so that it can draw them again. */
import type { Random } from "../../core/random.ts";
import type { int } from "../../prelude/numbers.ts";
import type { Ascent } from "../rooms/ascent.ts";

export interface Linker {
  /** Draws a floor's width, columns and parents. Returns false if they came out of shape. */
  link(floor: int): boolean;
}

/** Links every node of `floor` to every node below it, as is done where either has only one. */
export function linkAll(ascent: Ascent, floor: int): void {
  const { stride } = ascent;
  const first = floor === 0 ? 0 : (floor - 1) * stride;
  const last = floor === 0 ? -1 : first + ascent.widths[floor - 1] - 1;
  for (let rank = 0; rank < ascent.widths[floor]; rank++) {
    ascent.firstParents[floor * stride + rank] = first;
    ascent.lastParents[floor * stride + rank] = last;
  }
}

/** Draws the nodes of a two-pass floor. Returns whether its links are still to be chosen. */
export function drawFloor(ascent: Ascent, floor: int, random: Random): boolean {
  const lower = floor === 0 ? 0 : ascent.widths[floor - 1];
  const upper = ascent.shape.drawWidth(floor, lower, random);
  ascent.widths[floor] = upper;
  if (lower > 1 && upper > 1) return true;
  linkAll(ascent, floor);
  return false;
}
