import type { Point } from "./types.ts";

/** The values in `cells` that are not tiles. A tile is its kind: 1 or more. */
export const EMPTY = 0;
export const WALL = -1;
export const HOLE = -2;

/** Kinds fit a signed 32-bit integer, as they must in the engines that read levels. */
export const MAX_KIND = 2_147_483_647;

export type Side = "up" | "down" | "left" | "right";

export const STEPS: Record<Side, Point> = {
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
};

export function pointOf(cell: number, cols: number): Point {
  return { row: Math.floor(cell / cols), col: cell % cols };
}

/** A cell as messages name it. Rows and columns count from 0, as everywhere. */
export function showCell(cell: number, cols: number): string {
  const { row, col } = pointOf(cell, cols);
  return `cell ${cell} (row ${row}, col ${col})`;
}
