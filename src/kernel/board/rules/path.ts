import type { int } from "../../prelude/numbers.ts";
import type { Point } from "../types.ts";
import { type Grid, pointOf } from "./grid.ts";
import type { Links } from "./links.ts";

/**
 * The corners of the path with fewest turns, then shortest, both ends included; empty if there is
 * none. Among equals, a column lane wins over a row lane, and then the lane nearest the top left.
 */
export function simplestPath(grid: Grid, links: Links, a: int, b: int): Point[] {
  const from = pointOf(grid, a);
  const to = pointOf(grid, b);
  let best: Point[] = [];
  for (let col = -1; col <= grid.cols; col++) {
    if (!links.linkedByColumn(a, b, col)) continue;
    best = simpler(best, cornersOf(from, { row: from.row, col }, { row: to.row, col }, to));
  }
  for (let row = -1; row <= grid.rows; row++) {
    if (!links.linkedByRow(a, b, row)) continue;
    best = simpler(best, cornersOf(from, { row, col: from.col }, { row, col: to.col }, to));
  }
  return best;
}

/** Leaves out the corners that a segment of no length makes. */
function cornersOf(from: Point, laneStart: Point, laneEnd: Point, to: Point): Point[] {
  const corners = [from];
  if (distance(laneStart, laneEnd) > 0) {
    if (distance(from, laneStart) > 0) corners.push(laneStart);
    if (distance(laneEnd, to) > 0) corners.push(laneEnd);
  }
  corners.push(to);
  return corners;
}

function simpler(best: Point[], path: Point[]): Point[] {
  if (best.length === 0 || path.length < best.length) return path;
  return path.length === best.length && lengthOf(path) < lengthOf(best) ? path : best;
}

function lengthOf(path: readonly Point[]): int {
  let length = 0;
  for (let at = 1; at < path.length; at++) length += distance(path[at - 1], path[at]);
  return length;
}

function distance(a: Point, b: Point): int {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
}
