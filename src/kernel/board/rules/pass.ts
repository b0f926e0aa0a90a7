import { indexes } from "../../core/order.ts";
import { flags, ints, takeLast } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import type { Packing, Pull } from "./gravity.ts";
import { EMPTY, type Grid } from "./grid.ts";

/** Cells in a line that pack together. */
export class Stretch {
  /** The cell at the end where the tiles gather. */
  readonly foot: int;
  /** Leads from one cell to the next, away from the foot. */
  readonly rise: int;
  readonly size: int;

  constructor(foot: int, rise: int, size: int) {
    this.foot = foot;
    this.rise = rise;
    this.size = size;
  }
}

/**
 * A packing applied to one board: the stretches that its walls, holes and halves leave, and which
 * of them are loose, having changed since they were last packed.
 */
export class Pass {
  readonly stretches: Stretch[] = [];
  /** The index of the stretch at each cell that can hold a tile. */
  private readonly stretchAt: int[];
  private readonly loose: int[];
  private readonly isLoose: boolean[];

  constructor(grid: Grid, packing: Packing) {
    this.stretchAt = ints(grid.cells.length, -1);
    for (let row = 0; row < grid.rows; row++) {
      for (let col = 0; col < grid.cols; col++) this.addStretchFrom(grid, packing, row, col);
    }
    // A board may start with tiles in mid-air, so the first move packs every stretch.
    this.loose = indexes(this.stretches.length);
    this.isLoose = flags(this.stretches.length, true);
  }

  /** Notes that a tile has come to a cell, or left it. */
  loosen(cell: int): void {
    const index = this.stretchAt[cell];
    if (this.isLoose[index]) return;
    this.isLoose[index] = true;
    this.loose.push(index);
  }

  /** Whether two cells that can hold tiles lie in one stretch, so that their tiles slide together. */
  joins(a: int, b: int): boolean {
    return this.stretchAt[a] === this.stretchAt[b];
  }

  /** The cell where the tiles of this one's stretch gather. */
  footOf(cell: int): int {
    return this.stretches[this.stretchAt[cell]].foot;
  }

  loosenAll(): void {
    for (const stretch of this.stretches) this.loosen(stretch.foot);
  }

  isSettled(): boolean {
    return this.loose.length === 0;
  }

  /** A loose stretch, which the caller packs and then settles. */
  nextLoose(): Stretch {
    return this.stretches[this.loose[this.loose.length - 1]];
  }

  settle(): void {
    const index = takeLast(this.loose);
    this.isLoose[index] = false;
  }

  /** Adds the stretch whose foot is this cell, if it is one. */
  private addStretchFrom(grid: Grid, packing: Packing, row: int, col: int): void {
    const pull = pullAt(grid, packing, row, col);
    if (!isPulled(grid, packing, row, col, pull)) return;
    const { down, across } = pull;
    if (isPulled(grid, packing, row + down, col + across, pull)) return;
    const foot = row * grid.cols + col;
    const rise = 0 - down * grid.cols - across;
    let size = 0;
    while (isPulled(grid, packing, row - size * down, col - size * across, pull)) {
      this.stretchAt[foot + size * rise] = this.stretches.length;
      size++;
    }
    this.stretches.push(new Stretch(foot, rise, size));
  }
}

function pullAt(grid: Grid, packing: Packing, row: int, col: int): Pull {
  const isSecond = packing.halves === "rows" ? row >= grid.rows >> 1 : col >= grid.cols >> 1;
  return isSecond ? packing.second : packing.first;
}

/** Whether a tile can be at this place, and would slide this way. */
function isPulled(grid: Grid, packing: Packing, row: int, col: int, pull: Pull): boolean {
  if (row < 0 || row >= grid.rows || col < 0 || col >= grid.cols) return false;
  if (grid.cells[row * grid.cols + col] < EMPTY) return false;
  const own = pullAt(grid, packing, row, col);
  return own.down === pull.down && own.across === pull.across;
}
