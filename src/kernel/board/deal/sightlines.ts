import { ints, Shorts } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { EMPTY, type Grid, NO_CELL, replaceTiles, WALL, withCells } from "../rules/grid.ts";
import { Links } from "../rules/links.ts";

const NOT_LISTED: int = -1;
/** The lists are forgotten before they pass 32 MB. */
const MOST_LISTED: int = 16_777_216;

/** Which cells a path could join if the board held nothing but its walls. */
export class Sightlines {
  private readonly cells: readonly int[];
  private readonly links: Links;
  /** The cells in sight of each cell that has been asked about, from `start` up to `end`. */
  readonly lists: Shorts = new Shorts();
  private readonly start: int[];
  readonly end: int[];
  private used: int = 0;

  constructor(grid: Grid) {
    const cells = replaceTiles(grid.cells, EMPTY);
    this.cells = cells;
    this.links = new Links(withCells(grid, cells));
    this.start = ints(cells.length, NOT_LISTED);
    this.end = ints(cells.length, NOT_LISTED);
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== WALL) this.links.survey(cell);
    }
  }

  /** The lowest of some other cells that `cell` can reach, or `NO_CELL`. */
  firstInSight(cell: int, others: readonly int[]): int {
    let first = NO_CELL;
    for (const other of others) {
      if ((first === NO_CELL || other < first) && this.links.linked(cell, other)) first = other;
    }
    return first;
  }

  /** Lists the cells that `cell` can reach, in rising order, and returns where in `lists` they start. */
  list(cell: int): int {
    const { cells, links, lists } = this;
    if (this.start[cell] !== NOT_LISTED) return this.start[cell];
    if (this.used + cells.length > MOST_LISTED) {
      this.start.fill(NOT_LISTED);
      this.used = 0;
    }
    const needed = this.used + cells.length;
    if (needed > lists.capacity()) lists.grow(Math.min(2 * needed, MOST_LISTED));
    this.start[cell] = this.used;
    for (let other = 0; other < cells.length; other++) {
      if (cells[other] !== EMPTY || other === cell || !links.linked(cell, other)) continue;
      lists.set(this.used, other);
      this.used++;
    }
    this.end[cell] = this.used;
    return this.start[cell];
  }
}
