import { indexes } from "../../core/order.ts";
import { flags, ints } from "../../prelude/lists.ts";
import { type int, oneIf } from "../../prelude/numbers.ts";
import { drawingsOf } from "./gravity.ts";
import { DOWN, EMPTY, type Grid, LEFT, RIGHT, UP } from "./grid.ts";

/** A longest run of cells that bear one arrow and lie along it. A cell with none is one by itself. */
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
 * A drawing applied to one board: the stretches that its arrows, walls and holes make, and which of
 * them are loose, having changed since they last settled.
 */
export class Pass {
  readonly stretches: Stretch[] = [];
  /** The index of the stretch at each cell that can hold a tile. */
  private readonly stretchAt: int[];
  /** The first `looseCount` are the loose stretches. */
  private readonly loose: int[];
  private looseCount: int;
  private readonly isLoose: boolean[];

  constructor(grid: Grid, arrows: readonly int[]) {
    this.stretchAt = ints(grid.cells.length, -1);
    for (let row = 0; row < grid.rows; row++) {
      for (let col = 0; col < grid.cols; col++) this.addStretchFrom(grid, arrows, row, col);
    }
    // A board may start with tiles in mid-air, so the first move packs every stretch.
    this.loose = indexes(this.stretches.length);
    this.looseCount = this.stretches.length;
    this.isLoose = flags(this.stretches.length, true);
  }

  /** Notes that a tile has come to a cell, or left it. */
  loosen(cell: int): void {
    const index = this.stretchAt[cell];
    if (this.isLoose[index]) return;
    this.isLoose[index] = true;
    this.loose[this.looseCount] = index;
    this.looseCount++;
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
    return this.looseCount === 0;
  }

  /** A loose stretch, which counts as settled from here on: the caller must slide its tiles. */
  takeLoose(): Stretch {
    this.looseCount--;
    const index = this.loose[this.looseCount];
    this.isLoose[index] = false;
    return this.stretches[index];
  }

  /** Adds the stretch whose foot is this cell, if it is one. */
  private addStretchFrom(grid: Grid, arrows: readonly int[], row: int, col: int): void {
    const { cells, rows, cols } = grid;
    const foot = row * cols + col;
    if (cells[foot] < EMPTY) return;
    const arrow = arrows[foot];
    const down = oneIf(arrow === DOWN) - oneIf(arrow === UP);
    const across = oneIf(arrow === RIGHT) - oneIf(arrow === LEFT);
    const rise = 0 - down * cols - across;
    // The cells between this one and the edge that the arrow points to, and those the other way.
    let ahead = 0;
    if (down !== 0) ahead = down > 0 ? rows - 1 - row : row;
    if (across !== 0) ahead = across > 0 ? cols - 1 - col : col;
    if (ahead > 0 && cells[foot - rise] >= EMPTY && arrows[foot - rise] === arrow) return;
    const behind = Math.abs(down) * (rows - 1) + Math.abs(across) * (cols - 1) - ahead;
    let size = 0;
    while (size <= behind) {
      const cell = foot + size * rise;
      if (cells[cell] < EMPTY || arrows[cell] !== arrow) break;
      this.stretchAt[cell] = this.stretches.length;
      size++;
    }
    this.stretches.push(new Stretch(foot, rise, size));
  }
}

/** The passes that follow a move, counted from 0. There are none, one, or two under `split` and `merge`. */
export function passesOf(grid: Grid, move: int): Pass[] {
  const passes: Pass[] = [];
  for (const arrows of drawingsOf(grid, move)) passes.push(new Pass(grid, arrows));
  return passes;
}

/** The passes of every gravity in turn. */
export function allPassesOf(grid: Grid): Pass[] {
  const passes: Pass[] = [];
  for (let turn = 0; turn < grid.gravities.length; turn++) {
    for (const pass of passesOf(grid, turn)) passes.push(pass);
  }
  return passes;
}
