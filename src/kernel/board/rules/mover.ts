import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { EMPTY, type Grid, NO_CELL } from "./grid.ts";
import { type Pass, passesOf, type Stretch } from "./pass.ts";
import { NO_TILE, type Whereabouts } from "./whereabouts.ts";

/** Under gravity, the entries for each cell that a game's journal seldom outgrows. */
const USUAL_SLIDES: int = 3;

/** Takes tiles out of their cells and lets them fall, and keeps a journal by which to undo it. */
export class Mover {
  // The journal: for each of `size` removals and slides so far, the tile and the cell that it left.
  size: int = 0;
  tiles: int[] = [];
  cells: int[] = [];
  private room: int = 0;
  private readonly cellOf: int[];
  private readonly tileAt: int[];
  private readonly isShifting: boolean;
  private readonly hasGaps: boolean;
  /** The passes of each gravity that the board has, and all of them in one list. */
  private readonly passesByTurn: Pass[][] = [];
  private readonly passes: Pass[] = [];

  constructor(grid: Grid, whereabouts: Whereabouts) {
    const { gravities } = grid;
    this.cellOf = whereabouts.cellOf;
    this.tileAt = whereabouts.tileAt;
    this.isShifting = grid.isShifting;
    this.hasGaps = grid.cells.indexOf(EMPTY) >= 0;
    for (let turn = 0; turn < gravities.length; turn++) {
      const earliest = gravities.indexOf(gravities[turn]);
      const own = earliest < turn ? this.passesByTurn[earliest] : this.addPasses(grid, turn);
      this.passesByTurn.push(own);
    }
  }

  /** Takes two tiles out of their cells. */
  takeBoth(a: int, b: int): void {
    this.reserve(2);
    this.take(a);
    this.take(b);
  }

  /** Lets the tiles slide after the move with this number, which took two from cells `a` and `b`. */
  fall(move: int, a: int, b: int): void {
    const passes = this.passesByTurn[move % this.passesByTurn.length];
    for (let at = 0; at < passes.length; at++) {
      const pass = passes[at];
      const start = this.size;
      while (!pass.isSettled()) this.slide(pass.takeLoose(), a, b);
      if (this.passes.length > 1) this.loosenOthers(pass, start);
    }
  }

  /** Puts the tile of the journal's last entry back. */
  undo(): void {
    const { cellOf, tileAt } = this;
    this.size--;
    const tile = this.tiles[this.size];
    const home = this.cells[this.size];
    const cell = cellOf[tile];
    if (cell !== NO_CELL) {
      tileAt[cell] = NO_TILE;
      this.loosen(cell);
    }
    cellOf[tile] = home;
    tileAt[home] = tile;
    this.loosen(home);
  }

  /** Call this when the tiles have been put back. */
  reset(): void {
    this.size = 0;
    // Only where a cell is empty can a tile start in mid-air.
    if (!this.hasGaps) return;
    for (const pass of this.passes) pass.loosenAll();
  }

  private addPasses(grid: Grid, turn: int): Pass[] {
    const own = passesOf(grid, turn);
    for (const pass of own) this.passes.push(pass);
    return own;
  }

  private take(tile: int): void {
    const cell = this.cellOf[tile];
    this.note(tile, cell);
    this.cellOf[tile] = NO_CELL;
    this.tileAt[cell] = NO_TILE;
    this.loosen(cell);
  }

  /** Closes every gap in a stretch; or, where tiles shift, only those that the move left. */
  private slide(stretch: Stretch, a: int, b: int): void {
    const { foot, rise, size } = stretch;
    const { cellOf, tileAt, isShifting } = this;
    const end = foot + size * rise;
    this.reserve(size);
    let landing = foot;
    while (landing !== end && tileAt[landing] !== NO_TILE) landing += rise;
    for (let cell = landing; cell !== end; cell += rise) {
      const tile = tileAt[cell];
      if (tile === NO_TILE) {
        if (isShifting && cell !== a && cell !== b) landing += rise;
        continue;
      }
      if (cell !== landing) {
        this.note(tile, cell);
        cellOf[tile] = landing;
        tileAt[cell] = NO_TILE;
        tileAt[landing] = tile;
      }
      landing += rise;
    }
  }

  private loosen(cell: int): void {
    const { passes } = this;
    for (let at = 0; at < passes.length; at++) passes[at].loosen(cell);
  }

  /** Tells the other passes of the slides that one has made, from an entry of the journal on. */
  private loosenOthers(settled: Pass, start: int): void {
    for (const pass of this.passes) {
      if (pass === settled) continue;
      for (let at = start; at < this.size; at++) {
        pass.loosen(this.cells[at]);
        pass.loosen(this.cellOf[this.tiles[at]]);
      }
    }
  }

  /** Makes room in the journal for so many more entries: no more than the board has cells. */
  private reserve(entries: int): void {
    if (this.size + entries > this.room) this.grow();
  }

  private grow(): void {
    const { tiles, cells } = this;
    this.room = 2 * this.room + (this.passes.length === 0 ? 1 : USUAL_SLIDES) * this.tileAt.length;
    this.tiles = ints(this.room, 0);
    this.cells = ints(this.room, 0);
    for (let at = 0; at < this.size; at++) {
      this.tiles[at] = tiles[at];
      this.cells[at] = cells[at];
    }
  }

  private note(tile: int, cell: int): void {
    const { size } = this;
    this.tiles[size] = tile;
    this.cells[size] = cell;
    this.size = size + 1;
  }
}
