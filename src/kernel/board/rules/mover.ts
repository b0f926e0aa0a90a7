import { takeLast } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { type Grid, NO_CELL } from "./grid.ts";
import { type Pass, passesOf, type Stretch } from "./pass.ts";
import { NO_TILE, type Whereabouts } from "./whereabouts.ts";

/** Takes tiles out of their cells and lets them fall, and keeps a journal by which to undo it. */
export class Mover {
  // The journal: for every removal and slide so far, the tile and the cell that it left.
  readonly tiles: int[] = [];
  readonly cells: int[] = [];
  private readonly cellOf: int[];
  private readonly tileAt: int[];
  private readonly isShifting: boolean;
  /** The passes of each gravity that the board has, and all of them in one list. */
  private readonly passesByTurn: Pass[][] = [];
  private readonly passes: Pass[] = [];

  constructor(grid: Grid, whereabouts: Whereabouts) {
    const { gravities } = grid;
    this.cellOf = whereabouts.cellOf;
    this.tileAt = whereabouts.tileAt;
    this.isShifting = grid.isShifting;
    for (let turn = 0; turn < gravities.length; turn++) {
      const earliest = gravities.indexOf(gravities[turn]);
      const own = earliest < turn ? this.passesByTurn[earliest] : this.addPasses(grid, turn);
      this.passesByTurn.push(own);
    }
  }

  /** Takes a tile out of its cell. */
  take(tile: int): void {
    this.tiles.push(tile);
    this.cells.push(this.cellOf[tile]);
    this.lift(tile);
  }

  /** Lets the tiles slide after the move with this number, which took two from cells `a` and `b`. */
  fall(move: int, a: int, b: int): void {
    const passes = this.passesByTurn[move % this.passesByTurn.length];
    for (let at = 0; at < passes.length; at++) {
      const pass = passes[at];
      while (!pass.isSettled()) {
        this.slide(pass.nextLoose(), a, b);
        pass.settle();
      }
    }
  }

  /** Puts the tile of the journal's last entry back. */
  undo(): void {
    const tile = takeLast(this.tiles);
    if (this.cellOf[tile] !== NO_CELL) this.lift(tile);
    this.put(tile, takeLast(this.cells));
  }

  /** Puts every tile where `start` has it, and empties the journal. */
  reset(start: Whereabouts): void {
    const { cellOf, tileAt, passes } = this;
    this.tiles.length = 0;
    this.cells.length = 0;
    for (let tile = 0; tile < cellOf.length; tile++) cellOf[tile] = start.cellOf[tile];
    for (let cell = 0; cell < tileAt.length; cell++) tileAt[cell] = start.tileAt[cell];
    for (const pass of passes) pass.loosenAll();
  }

  private addPasses(grid: Grid, turn: int): Pass[] {
    const own = passesOf(grid, turn);
    for (const pass of own) this.passes.push(pass);
    return own;
  }

  /** Closes every gap in a stretch; or, where tiles shift, only those that the move left. */
  private slide(stretch: Stretch, a: int, b: int): void {
    const { foot, rise, size } = stretch;
    const { tileAt, isShifting } = this;
    let landing = foot;
    for (let height = 0; height < size; height++) {
      const cell = foot + height * rise;
      const tile = tileAt[cell];
      if (tile === NO_TILE && (!isShifting || cell === a || cell === b)) continue;
      if (tile !== NO_TILE && cell !== landing) {
        this.take(tile);
        this.put(tile, landing);
      }
      landing += rise;
    }
  }

  private lift(tile: int): void {
    const { passes } = this;
    const cell = this.cellOf[tile];
    this.cellOf[tile] = NO_CELL;
    this.tileAt[cell] = NO_TILE;
    for (let at = 0; at < passes.length; at++) passes[at].loosen(cell);
  }

  private put(tile: int, cell: int): void {
    const { passes } = this;
    this.cellOf[tile] = cell;
    this.tileAt[cell] = tile;
    for (let at = 0; at < passes.length; at++) passes[at].loosen(cell);
  }
}
