import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { EMPTY, type Grid, NO_CELL } from "../rules/grid.ts";
import { allPassesOf, type Pass, type Stretch } from "../rules/pass.ts";

/** Finds the empty cells in which a new tile would not hang in the air. */
export class Vacancies {
  private readonly isShifting: boolean;
  /** The passes of every gravity in turn, which ends with that of the last move. */
  private readonly passes: Pass[];

  constructor(grid: Grid) {
    this.isShifting = grid.isShifting;
    this.passes = allPassesOf(grid);
  }

  /** Whether a tile could come to a `snug` cell and go again, and no other tile would slide. */
  isCalm(cells: readonly int[]): boolean {
    if (this.isShifting) return true;
    for (const pass of this.passes) {
      for (const stretch of pass.stretches) {
        if (firstGap(cells, stretch) !== behindTiles(cells, stretch)) return false;
      }
    }
    return true;
  }

  /** The cells in which a tile is at rest under every gravity of the board. There may be none. */
  snug(cells: readonly int[]): int[] {
    return this.restingFrom(cells, 0);
  }

  /** The cells in which a tile is at rest after the last move: at least one, if any is empty. */
  any(cells: readonly int[]): int[] {
    const length = this.passes.length;
    // Where tiles shift, they stay wherever they are put.
    return this.restingFrom(cells, this.isShifting ? length : Math.max(0, length - 1));
  }

  private restingFrom(cells: readonly int[], first: int): int[] {
    const { passes } = this;
    const rests = ints(cells.length, 0);
    for (let at = first; at < passes.length; at++) {
      for (const stretch of passes[at].stretches) {
        const cell = this.isShifting ? behindTiles(cells, stretch) : firstGap(cells, stretch);
        if (cell !== NO_CELL) rests[cell]++;
      }
    }
    const found: int[] = [];
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] === EMPTY && rests[cell] === passes.length - first) found.push(cell);
    }
    return found;
  }
}

/** The empty cell nearest the foot, or `NO_CELL`. */
function firstGap(cells: readonly int[], stretch: Stretch): int {
  const { foot, rise, size } = stretch;
  let height = 0;
  while (height < size && cells[foot + height * rise] !== EMPTY) height++;
  return height < size ? foot + height * rise : NO_CELL;
}

/** The cell just behind the last tile, or `NO_CELL`. */
function behindTiles(cells: readonly int[], stretch: Stretch): int {
  const { foot, rise, size } = stretch;
  let height = size;
  while (height > 0 && cells[foot + (height - 1) * rise] === EMPTY) height--;
  return height < size ? foot + height * rise : NO_CELL;
}
