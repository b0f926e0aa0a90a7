import { pointOf } from "./cells.ts";
import type { Field } from "./field.ts";
import { COLUMN_LANE, type Links, ROW_LANE } from "./links.ts";
import type { Point } from "./types.ts";

/** How many turns the simplest path takes between two cells that are known to be linked. */
export function countTurns({ cols }: Field, links: Links, a: number, b: number): number {
  const row = Math.floor(a / cols);
  const col = a % cols;
  if (!links.linkedVia(a, b, COLUMN_LANE, col) && !links.linkedVia(a, b, ROW_LANE, row)) return 2;
  return row === Math.floor(b / cols) || col === b % cols ? 0 : 1;
}

/**
 * The corners of the path with fewest turns, then shortest, both ends included. Among equals, a
 * column lane wins over a row lane, and then the lane nearest the top left.
 */
export function simplestPath(field: Field, links: Links, a: number, b: number): Point[] | null {
  const from = pointOf(a, field.cols);
  const to = pointOf(b, field.cols);
  const paths: Point[][] = [];
  for (let col = -1; col <= field.cols; col++) {
    if (!links.linkedVia(a, b, COLUMN_LANE, col)) continue;
    paths.push(trueCorners([from, { row: from.row, col }, { row: to.row, col }, to]));
  }
  for (let row = -1; row <= field.rows; row++) {
    if (!links.linkedVia(a, b, ROW_LANE, row)) continue;
    paths.push(trueCorners([from, { row, col: from.col }, { row, col: to.col }, to]));
  }
  if (paths.length === 0) return null;
  return paths.reduce((best, path) =>
    (path.length - best.length || lengthOf(path) - lengthOf(best)) < 0 ? path : best,
  );
}

/** Drops the corners that a segment of no length leaves behind. */
function trueCorners(corners: Point[]): Point[] {
  if (distance(corners[1], corners[2]) === 0) return [corners[0], corners[3]];
  return corners.filter((corner, at) => at === 0 || distance(corner, corners[at - 1]) > 0);
}

function lengthOf(path: Point[]): number {
  return path.slice(1).reduce((length, corner, at) => length + distance(corner, path[at]), 0);
}

function distance(a: Point, b: Point): number {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
}
