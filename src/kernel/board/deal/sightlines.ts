import { ints, Shorts } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { EMPTY, type Grid, replaceTiles, WALL, withCells } from "../rules/grid.ts";
import { Links } from "../rules/links.ts";

const NOT_LISTED: int = -1;
/** The lists are forgotten before they pass 32 MB. */
const MOST_LISTED: int = 16_777_216;

/** Which cells a path could join if the board held nothing but its walls. */
export class Sightlines {
  private readonly cells: readonly int[];
  private readonly links: Links;
  /** The cells in sight of each cell that has been asked about, from `start` up to `end`. */
  private readonly lists: Shorts = new Shorts();
  private readonly start: int[];
  private readonly end: int[];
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

  /** The cells that `cell` can reach and `isWanted` marks, in rising order. */
  inSight(cell: int, isWanted: readonly boolean[]): int[] {
    if (this.start[cell] === NOT_LISTED) this.list(cell);
    const found: int[] = [];
    for (let at = this.start[cell]; at < this.end[cell]; at++) {
      const other = this.lists.get(at);
      if (isWanted[other]) found.push(other);
    }
    return found;
  }

  private list(cell: int): void {
    const { cells, links, lists } = this;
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
  }
}
