import { flags, ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import type { CellSet } from "./cell-set.ts";
import { EMPTY, type Grid, WALL } from "./grid.ts";

/**
 * The link test.
 *
 * A path of at most two turns leaves one end along its row, follows some column (its lane), and
 * reaches the other end along that one's row; or does the same with rows and columns exchanged.
 * Any segment may have no length. So two cells are linked when their free spans share a lane that
 * nothing between them blocks. Most pairs share none, and are turned down by the spans alone.
 */
export class Links {
  /** How many times a free cell has been blocked. While this stands still, no link breaks. */
  blockings: int = 0;
  private readonly cols: int;
  private readonly lastRow: int;
  /** How far paths may run outside the grid: 1 or 0. */
  private readonly margin: int;
  private isBlocked: boolean[];
  // The spans of each cell: the first and last column, and the first and last row, that a straight
  // path from it reaches. A row is known by its first cell, which spares a division.
  private left: int[];
  private right: int[];
  private top: int[];
  private bottom: int[];

  constructor(grid: Grid) {
    const { rows, cols, cells } = grid;
    this.cols = cols;
    this.lastRow = (rows - 1) * cols;
    this.margin = grid.border ? 1 : 0;
    this.isBlocked = flags(cells.length, false);
    this.left = ints(cells.length, 0);
    this.right = ints(cells.length, 0);
    this.top = ints(cells.length, 0);
    this.bottom = ints(cells.length, 0);
    this.load(cells);
  }

  /** Whether a path joins two different cells, blocked or not. */
  linked(a: int, b: int): boolean {
    return this.linkedBySomeColumn(a, b) || this.linkedBySomeRow(a, b);
  }

  linkedBySomeColumn(a: int, b: int): boolean {
    const { left, right } = this;
    // Two spans overlap unless one ends before the other begins, and both cannot. So a product tells.
    return (
      (right[a] - left[b]) * (right[b] - left[a]) >= 0 &&
      this.hasClearColumn(a, b, Math.max(left[a], left[b]), Math.min(right[a], right[b]))
    );
  }

  linkedBySomeRow(a: int, b: int): boolean {
    const { top, bottom } = this;
    return (
      (bottom[a] - top[b]) * (bottom[b] - top[a]) >= 0 &&
      this.hasClearRow(a, b, Math.max(top[a], top[b]), Math.min(bottom[a], bottom[b]))
    );
  }

  /** Whether a path between two cells can have this column as its lane. */
  linkedByColumn(a: int, b: int, col: int): boolean {
    const { left, right } = this;
    const isShared = col >= left[a] && col <= right[a] && col >= left[b] && col <= right[b];
    return isShared && this.hasClearColumn(a, b, col, col);
  }

  linkedByRow(a: int, b: int, row: int): boolean {
    const { top, bottom } = this;
    const lane = row * this.cols;
    const isShared = lane >= top[a] && lane <= bottom[a] && lane >= top[b] && lane <= bottom[b];
    return isShared && this.hasClearRow(a, b, lane, lane);
  }

  /** How many turns the simplest path takes between two cells that are known to be linked. */
  countTurns(a: int, b: int): int {
    const { cols, left, right, top, bottom } = this;
    const upper = Math.min(a, b);
    const lower = a + b - upper;
    const upperCol = upper % cols;
    const lowerCol = lower % cols;
    const upperRow = upper - upperCol;
    const lowerRow = lower - lowerCol;
    if (upperRow === lowerRow) return right[upper] >= lowerCol - 1 ? 0 : 2;
    if (upperCol === lowerCol) return bottom[upper] >= lowerRow - cols ? 0 : 2;
    // One turn needs a corner that is in sight of both.
    if (top[lower] <= upperRow && left[upper] <= lowerCol && lowerCol <= right[upper]) return 1;
    return bottom[upper] >= lowerRow && left[lower] <= upperCol && upperCol <= right[lower] ? 1 : 2;
  }

  isBlockedAt(cell: int): boolean {
    return this.isBlocked[cell];
  }

  /** Whether no path can leave a cell, which is then linked with its neighbours alone. */
  isEnclosed(cell: int): boolean {
    return this.right[cell] - this.left[cell] + this.bottom[cell] - this.top[cell] === 0;
  }

  /** Blocks or frees a cell, and tells every cell in sight of it how far that now sees. */
  set(cell: int, isBlocked: boolean): void {
    if (this.isBlocked[cell] === isBlocked) return;
    if (isBlocked) this.blockings++;
    this.isBlocked[cell] = isBlocked;
    const { cols, left, right, top, bottom } = this;
    const col = cell % cols;
    const row = cell - col;
    const newRight = isBlocked ? col - 1 : right[cell];
    const newLeft = isBlocked ? col + 1 : left[cell];
    const newBottom = isBlocked ? row - cols : bottom[cell];
    const newTop = isBlocked ? row + cols : top[cell];
    const last = row + Math.min(right[cell] + 1, cols - 1);
    const lowest = col + Math.min(bottom[cell] + cols, this.lastRow);
    for (let at = row + Math.max(left[cell] - 1, 0); at < cell; at++) right[at] = newRight;
    for (let at = cell + 1; at <= last; at++) left[at] = newLeft;
    for (let at = col + Math.max(top[cell] - cols, 0); at < cell; at += cols)
      bottom[at] = newBottom;
    for (let at = cell + cols; at <= lowest; at += cols) top[at] = newTop;
  }

  /**
   * Notes an end of every path that the freeing of a cell completed, among other cells: in one set if
   * its lane is a column, and in the other if it is a row.
   *
   * Such a path has the cell on its first or last segment, and then ends straight ahead; or on its
   * lane, and then has an end in sight of each half of that. So the shorter half is enough to look from.
   */
  addEndsThrough(cell: int, byColumn: CellSet, byRow: CellSet): void {
    const { cols, lastRow } = this;
    const col = cell % cols;
    const row = cell - col;
    const left = this.left[cell];
    const right = this.right[cell];
    const top = this.top[cell];
    const bottom = this.bottom[cell];
    this.addRowEnds(row, col, byColumn);
    this.addColumnEnds(row, col, byRow);
    if (left < col && col < right) {
      const isFirstHalf = col - left < right - col;
      const last = isFirstHalf ? col - 1 : Math.min(right, cols - 1);
      for (let at = isFirstHalf ? Math.max(left, 0) : col + 1; at <= last; at++) {
        this.addColumnEnds(row, at, byRow);
      }
    }
    if (top < row && row < bottom) {
      const isFirstHalf = row - top < bottom - row;
      const last = isFirstHalf ? row - cols : Math.min(bottom, lastRow);
      for (let at = isFirstHalf ? Math.max(top, 0) : row + cols; at <= last; at += cols) {
        this.addRowEnds(at, col, byColumn);
      }
    }
  }

  /** Takes on the state of another `Links` of the same size. */
  copyFrom(other: Links): void {
    this.isBlocked = other.isBlocked.slice();
    this.left = other.left.slice();
    this.right = other.right.slice();
    this.top = other.top.slice();
    this.bottom = other.bottom.slice();
  }

  /** One sweep finds where every span begins, and one backwards where it ends. */
  private load(cells: readonly int[]): void {
    const { cols, lastRow, margin, isBlocked, left, right, top, bottom } = this;
    const firstRows = ints(cols, 0 - margin * cols);
    for (let row = 0; row <= lastRow; row += cols) {
      let firstCol = 0 - margin;
      for (let col = 0; col < cols; col++) {
        const cell = row + col;
        left[cell] = firstCol;
        top[cell] = firstRows[col];
        if (cells[cell] <= EMPTY && cells[cell] !== WALL) continue;
        isBlocked[cell] = true;
        firstCol = col + 1;
        firstRows[col] = row + cols;
      }
    }
    const lastRows = ints(cols, lastRow + margin * cols);
    for (let row = lastRow; row >= 0; row -= cols) {
      let lastCol = cols - 1 + margin;
      for (let col = cols - 1; col >= 0; col--) {
        const cell = row + col;
        right[cell] = lastCol;
        bottom[cell] = lastRows[col];
        if (!isBlocked[cell]) continue;
        lastCol = col - 1;
        lastRows[col] = row - cols;
      }
    }
  }

  /** Adds the first blocked cell to each side of a cell. */
  private addRowEnds(row: int, col: int, ends: CellSet): void {
    const left = this.left[row + col];
    const right = this.right[row + col];
    if (left > 0) ends.add(row + left - 1);
    if (right < this.cols - 1) ends.add(row + right + 1);
  }

  private addColumnEnds(row: int, col: int, ends: CellSet): void {
    const top = this.top[row + col];
    const bottom = this.bottom[row + col];
    if (top > 0) ends.add(top - this.cols + col);
    if (bottom < this.lastRow) ends.add(bottom + this.cols + col);
  }

  private hasClearColumn(a: int, b: int, first: int, last: int): boolean {
    const { cols, bottom } = this;
    if (first < 0 || last === cols) return true;
    const upper = Math.min(a, b);
    const row = upper - (upper % cols);
    // A span that ends after this row start ends next to the lower cell's row, or past it.
    const short = a + b - upper - 2 * cols;
    for (let cell = row + first; cell <= row + last; cell++) {
      if (bottom[cell] > short) return true;
    }
    return false;
  }

  private hasClearRow(a: int, b: int, first: int, last: int): boolean {
    const { cols, right } = this;
    if (first < 0 || last > this.lastRow) return true;
    const colA = a % cols;
    const colB = b % cols;
    const col = Math.min(colA, colB);
    const beside = Math.max(colA, colB) - 1;
    for (let cell = first + col; cell <= last + col; cell += cols) {
      if (right[cell] >= beside) return true;
    }
    return false;
  }
}
