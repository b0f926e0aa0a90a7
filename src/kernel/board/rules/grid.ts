import { type Phrase, say } from "../../core/refusal.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import { unitsOf } from "../../prelude/text.ts";
import { asFloat, isWhole, type Value } from "../../prelude/values.ts";
import type { Gravity, Point } from "../types.ts";

// The values in `cells` that are not tiles. A tile is its kind: 1 or more.
export const EMPTY: int = 0;
export const WALL: int = -1;
export const HOLE: int = -2;
/** Stands for a tile whose kind is yet to be dealt. */
export const BLANK: int = 1;

export const NO_CELL: int = -1;

// An arrow is the code of its character in a `gravityMap`.
export const UP: int = 0x5e;
export const DOWN: int = 0x76;
export const LEFT: int = 0x3c;
export const RIGHT: int = 0x3e;
export const NO_ARROW: int = 0x2e;

/** A checked board's cells and rules: what the algorithms work on. Nothing changes one. */
export interface Grid {
  readonly rows: int;
  readonly cols: int;
  readonly cells: readonly int[];
  readonly border: boolean;
  /** The gravity after the first move, the second, and so on, round and round. Usually there is one. */
  readonly gravities: readonly Gravity[];
  /** A row of arrows for each row, if gravity is drawn. `gravities` is then `none`. */
  readonly gravityMap: readonly string[];
  /** Whether a move closes only the cells that it emptied, and not every gap. */
  readonly isShifting: boolean;
  /** The cells whose tile is frozen, in rising order. */
  readonly frozen: readonly int[];
  /** For each cell, the kind beneath or 0. Empty if there is no stack. */
  readonly under: readonly int[];
  /** Whether a kind matches its partner, and not itself. */
  readonly isPartnered: boolean;
}

/** The same size, rules and obstacles, with other cells. */
export function withCells(grid: Grid, cells: readonly int[]): Grid {
  return withLayers(grid, cells, grid.under, grid.frozen);
}

export function withLayers(
  grid: Grid,
  cells: readonly int[],
  under: readonly int[],
  frozen: readonly int[],
): Grid {
  return withTiles(grid, cells, under, frozen, grid.isPartnered);
}

/** The same size, border and gravity, with all else replaced. */
export function withTiles(
  grid: Grid,
  cells: readonly int[],
  under: readonly int[],
  frozen: readonly int[],
  isPartnered: boolean,
): Grid {
  const { rows, cols, border, gravities, gravityMap, isShifting } = grid;
  return {
    rows,
    cols,
    cells,
    border,
    gravities,
    gravityMap,
    isShifting,
    frozen,
    under,
    isPartnered,
  };
}

/** Whether any tile that can be seen may be picked, and goes with any other of its kind. */
export function hasPlainTiles(grid: Grid): boolean {
  return grid.frozen.length === 0 && grid.under.length === 0 && !grid.isPartnered;
}

/** Whether no tile ever slides. */
export function isStill(grid: Grid): boolean {
  for (const row of grid.gravityMap) {
    for (const arrow of unitsOf(row)) {
      if (arrow !== NO_ARROW) return false;
    }
  }
  return grid.gravities.length === 1 && grid.gravities[0] === "none";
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

/** Those beneath included. */
export function countAllTiles(grid: Grid): int {
  return countTiles(grid.cells) + countTiles(grid.under);
}

/** The cells that share a side with this one. */
export function neighboursOf(grid: Grid, cell: int): int[] {
  const { cols } = grid;
  const neighbours: int[] = [];
  if (cell >= cols) neighbours.push(cell - cols);
  if (cell + cols < grid.cells.length) neighbours.push(cell + cols);
  if (cell % cols > 0) neighbours.push(cell - 1);
  if (cell % cols < cols - 1) neighbours.push(cell + 1);
  return neighbours;
}

/** Whether what a caller passed is an index into the grid's cells. */
export function isCell(grid: Grid, value: Value): boolean {
  return isWhole(value) && asFloat(value) >= 0 && asFloat(value) < grid.cells.length;
}

export function pointOf(grid: Grid, cell: int): Point {
  return { row: quotient(cell, grid.cols), col: cell % grid.cols };
}

/** The rows and the columns between two cells. */
export function distanceBetween(grid: Grid, a: int, b: int): int {
  const { cols } = grid;
  return Math.abs(quotient(a, cols) - quotient(b, cols)) + Math.abs((a % cols) - (b % cols));
}

/** A cell as a refusal names it. */
export function nameCell(grid: Grid, cell: int): Phrase {
  const { row, col } = pointOf(grid, cell);
  return say("cell", { cell, row, col });
}

export function listTileCells(grid: Grid): int[] {
  const { cells } = grid;
  const found: int[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] > EMPTY) found.push(cell);
  }
  return found;
}
