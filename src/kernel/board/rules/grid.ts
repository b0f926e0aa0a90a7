import { type Phrase, say } from "../../core/refusal.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import { asFloat, isWhole, type Value } from "../../prelude/values.ts";
import type { Point } from "../types.ts";

// The values in `cells` that are not tiles. A tile is its kind: 1 or more.
export const EMPTY: int = 0;
export const WALL: int = -1;
export const HOLE: int = -2;
/** Stands for a tile whose kind is yet to be dealt. */
export const BLANK: int = 1;

export const NO_CELL: int = -1;

/** A checked board's cells and rules: what the algorithms work on. Nothing changes one. */
export interface Grid {
  readonly rows: int;
  readonly cols: int;
  readonly cells: readonly int[];
  readonly gravity: string;
  readonly border: boolean;
}

/** The same size and rules, with other cells. */
export function withCells(grid: Grid, cells: readonly int[]): Grid {
  return { rows: grid.rows, cols: grid.cols, cells, gravity: grid.gravity, border: grid.border };
}

/** The cells with every tile made into `value`: `BLANK`, or `EMPTY`. */
export function replaceTiles(cells: readonly int[], value: int): int[] {
  const replaced = cells.slice();
  for (let cell = 0; cell < replaced.length; cell++) {
    if (replaced[cell] > EMPTY) replaced[cell] = value;
  }
  return replaced;
}

export function countTiles(cells: readonly int[]): int {
  let tiles = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] > EMPTY) tiles++;
  }
  return tiles;
}

/** Whether what a caller passed is an index into the grid's cells. */
export function isCell(grid: Grid, value: Value): boolean {
  return isWhole(value) && asFloat(value) >= 0 && asFloat(value) < grid.cells.length;
}

export function pointOf(grid: Grid, cell: int): Point {
  return { row: quotient(cell, grid.cols), col: cell % grid.cols };
}

/** A cell as a refusal names it. */
export function nameCell(grid: Grid, cell: int): Phrase {
  const { row, col } = pointOf(grid, cell);
  return say("cell", { cell, row, col });
}
