import type { Point } from "./types.ts";

/**
 * A spot is a cell's row and column packed into one number, `row * 128 + col`, each counted from
 * two cells outside the grid: one for the border and one for the fence beyond it. Hot loops use
 * spots instead of cell indexes because a spot is also the address of its cell's bit in a mask.
 */
export type Spot = number;

export const LINE_SHIFT = 7;
export const LINE_LENGTH = 1 << LINE_SHIFT;
export const ALONG_LINE = LINE_LENGTH - 1;
export const MARGIN = 2;

export function spotAt(row: number, col: number): Spot {
  return ((row + MARGIN) << LINE_SHIFT) | (col + MARGIN);
}

export function spotOfCell(cell: number, cols: number): Spot {
  return spotAt((cell / cols) | 0, cell % cols);
}

export function cellOfSpot(spot: Spot, cols: number): number {
  return ((spot >> LINE_SHIFT) - MARGIN) * cols + (spot & ALONG_LINE) - MARGIN;
}

export function pointOfSpot(spot: Spot): Point {
  return { row: (spot >> LINE_SHIFT) - MARGIN, col: (spot & ALONG_LINE) - MARGIN };
}

/** The length of a table with an entry for every spot of a grid and its margin. */
export function spotCount(rows: number): number {
  return (rows + 2 * MARGIN) << LINE_SHIFT;
}

/** The same cell with its row and column exchanged. */
export function transpose(spot: Spot): Spot {
  return ((spot & ALONG_LINE) << LINE_SHIFT) | (spot >> LINE_SHIFT);
}
