import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { countAllTiles, EMPTY, type Grid, NO_CELL } from "./grid.ts";

export const NO_TILE: int = -1;

/**
 * Where the tiles are: a position shares its own with its mover and its obstacles alone. Tiles
 * are numbered in the order of their cells at the start, first those on top and then those beneath.
 */
export class Whereabouts {
  /** `NO_CELL` once a tile has gone. One that lies beneath another keeps the cell that it began in. */
  readonly cellOf: int[];
  /** The tile on top. */
  readonly tileAt: int[];
  /** How many obstacles keep each tile from being picked. */
  readonly holds: int[];
  /** Each tile's kind as the grid has it. */
  readonly values: int[];

  constructor(grid: Grid) {
    const tiles = countAllTiles(grid);
    this.cellOf = ints(tiles, NO_CELL);
    this.tileAt = ints(grid.cells.length, NO_TILE);
    this.holds = ints(tiles, 0);
    this.values = ints(tiles, 0);
    this.reset(grid);
  }

  /** Puts every tile where the grid has it. */
  reset(grid: Grid): void {
    const { cellOf, tileAt, values } = this;
    const { cells, under } = grid;
    let tile = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] <= EMPTY) {
        tileAt[cell] = NO_TILE;
        continue;
      }
      cellOf[tile] = cell;
      tileAt[cell] = tile;
      values[tile] = cells[cell];
      tile++;
    }
    for (let cell = 0; cell < under.length; cell++) {
      if (under[cell] === EMPTY) continue;
      cellOf[tile] = cell;
      values[tile] = under[cell];
      tile++;
    }
  }
}
