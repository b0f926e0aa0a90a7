import type { int } from "../../prelude/numbers.ts";
import { EMPTY, type Grid, replaceTiles, withCells } from "../rules/grid.ts";
import { Links } from "../rules/links.ts";

/** Which cells a path could join if the board held nothing but its walls. */
export class Sightlines {
  private readonly links: Links;

  constructor(grid: Grid) {
    this.links = new Links(withCells(grid, replaceTiles(grid.cells, EMPTY)));
  }

  joins(a: int, b: int): boolean {
    return this.links.linked(a, b);
  }
}
