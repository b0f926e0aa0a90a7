import { type int, quotient } from "../../prelude/numbers.ts";
import { EMPTY, type Grid, WALL } from "./grid.ts";

/**
 * The link test for a position that is looked at only once. It walks the cells, where `Links` keeps
 * spans that take longer to set up than a few dozen pairs take to test. That one has the method.
 */
export class Glance {
  private readonly cells: readonly int[];
  private readonly rows: int;
  private readonly cols: int;
  private readonly hasBorder: boolean;

  constructor(grid: Grid) {
    this.cells = grid.cells;
    this.rows = grid.rows;
    this.cols = grid.cols;
    this.hasBorder = grid.border;
  }

  /** Whether a path joins two cells, of which `a` comes first. */
  linked(a: int, b: int): boolean {
    const { rows, cols } = this;
    const rowA = quotient(a, cols);
    const rowB = quotient(b, cols);
    const colA = a - rowA * cols;
    const colB = b - rowB * cols;
    if (this.sharesLane(colA, rowA, colB, rowB, cols, 1, rows)) return true;
    if (colA <= colB) return this.sharesLane(rowA * cols, colA, rowB * cols, colB, 1, cols, cols);
    return this.sharesLane(rowB * cols, colB, rowA * cols, colA, 1, cols, cols);
  }

  /**
   * Whether a clear lane crosses the lines of both ends. Each end is given as the first cell of its
   * line and its place along it, the nearer place first.
   *
   * @param step Leads along a line of `size` cells.
   * @param stride Leads along a lane.
   */
  private sharesLane(
    lineA: int,
    placeA: int,
    lineB: int,
    placeB: int,
    step: int,
    stride: int,
    size: int,
  ): boolean {
    const { cells } = this;
    // First the ends reach for each other, which is as far as most pairs get.
    let last = placeA;
    while (last < placeB && isOpen(cells[lineA + (last + 1) * step])) last++;
    let first = placeB;
    while (first > placeA && isOpen(cells[lineB + (first - 1) * step])) first--;
    if (first > last) return false;
    const reachesBack = first === placeA;
    while (reachesBack && first > 0 && this.areOpen(lineA, lineB, (first - 1) * step)) first--;
    const reachesOn = last === placeB;
    while (reachesOn && last + 1 < size && this.areOpen(lineA, lineB, (last + 1) * step)) last++;
    if (this.hasBorder && (first === 0 || last === size - 1)) return true;
    for (let lane = first; lane <= last; lane++) {
      const end = Math.max(lineA, lineB) + lane * step;
      let cell = Math.min(lineA, lineB) + lane * step + stride;
      while (cell < end && isOpen(cells[cell])) cell += stride;
      if (cell >= end) return true;
    }
    return false;
  }

  private areOpen(lineA: int, lineB: int, offset: int): boolean {
    return isOpen(this.cells[lineA + offset]) && isOpen(this.cells[lineB + offset]);
  }
}

function isOpen(value: int): boolean {
  return value <= EMPTY && value !== WALL;
}
