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
  // The spans of each blocked cell: the first and last column, and the first and last row, that a
  // straight path from it reaches. A row is known by its first cell, which spares a division.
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

  /** Whether a path joins two different blocked cells. */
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

  /** Whether a path between two blocked cells can have this column as its lane. */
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

  isBlockedAt(cell: int): boolean {
    return this.isBlocked[cell];
  }

  /** Whether no path can leave a blocked cell, which is then linked with its neighbours alone. */
  isEnclosed(cell: int): boolean {
    return this.right[cell] - this.left[cell] + this.bottom[cell] - this.top[cell] === 0;
  }

  /** Blocks or frees a cell, and tells the four cells that bound its spans how far they now see. */
  set(cell: int, isBlocked: boolean): void {
    if (this.isBlocked[cell] === isBlocked) return;
    if (isBlocked) {
      this.survey(cell);
      this.blockings++;
    }
    this.isBlocked[cell] = isBlocked;
    const { cols } = this;
    const col = cell % cols;
    const row = cell - col;
    const left = this.left[cell];
    const right = this.right[cell];
    const top = this.top[cell];
    const bottom = this.bottom[cell];
    if (left > 0) this.right[row + left - 1] = isBlocked ? col - 1 : right;
    if (right < cols - 1) this.left[row + right + 1] = isBlocked ? col + 1 : left;
    if (top > 0) this.bottom[top - cols + col] = isBlocked ? row - cols : bottom;
    if (bottom < this.lastRow) this.top[bottom + cols + col] = isBlocked ? row + cols : top;
  }

  /** Lets a free cell be an end of `linked`, without blocking it, until the next `set`. */
  survey(cell: int): void {
    const { cols, lastRow, margin, isBlocked } = this;
    const col = cell % cols;
    const row = cell - col;
    let left = col;
    while (left > 0 && !isBlocked[row + left - 1]) left--;
    let right = col;
    while (right < cols - 1 && !isBlocked[row + right + 1]) right++;
    let top = row;
    while (top > 0 && !isBlocked[top - cols + col]) top -= cols;
    let bottom = row;
    while (bottom < lastRow && !isBlocked[bottom + cols + col]) bottom += cols;
    this.left[cell] = left === 0 ? 0 - margin : left;
    this.right[cell] = right === cols - 1 ? right + margin : right;
    this.top[cell] = top === 0 ? 0 - margin * cols : top;
    this.bottom[cell] = bottom === lastRow ? bottom + margin * cols : bottom;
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
    // A free cell keeps the spans that it had when it was freed.
    const left = this.left[cell];
    const right = this.right[cell];
    const top = this.top[cell];
    const bottom = this.bottom[cell];
    if (left > 0) byColumn.add(row + left - 1);
    if (right < cols - 1) byColumn.add(row + right + 1);
    if (top > 0) byRow.add(top - cols + col);
    if (bottom < lastRow) byRow.add(bottom + cols + col);
    if (left < col && col < right) {
      const isFirstHalf = col - left < right - col;
      const last = isFirstHalf ? col - 1 : Math.min(right, cols - 1);
      for (let at = isFirstHalf ? Math.max(left, 0) : col + 1; at <= last; at++) {
        this.addEndsFrom(row + at, cols, 0, lastRow + cols, byRow);
      }
    }
    if (top < row && row < bottom) {
      const isFirstHalf = row - top < bottom - row;
      const last = isFirstHalf ? row - cols : Math.min(bottom, lastRow);
      for (let at = isFirstHalf ? Math.max(top, 0) : row + cols; at <= last; at += cols) {
        this.addEndsFrom(at + col, 1, at, at + cols, byColumn);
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

  /** As blocking each cell in turn, but only the neighbours to the left and above need telling. */
  private load(cells: readonly int[]): void {
    const { cols, lastRow, margin, isBlocked, left, right, top, bottom } = this;
    const blockedRow = ints(cols, -1);
    for (let row = 0; row <= lastRow; row += cols) {
      let blockedCol = -1;
      for (let col = 0; col < cols; col++) {
        const cell = row + col;
        if (cells[cell] <= EMPTY && cells[cell] !== WALL) continue;
        const above = blockedRow[col];
        isBlocked[cell] = true;
        left[cell] = blockedCol < 0 ? 0 - margin : blockedCol + 1;
        right[cell] = cols - 1 + margin;
        top[cell] = above < 0 ? 0 - margin * cols : above + cols;
        bottom[cell] = lastRow + margin * cols;
        if (blockedCol >= 0) right[row + blockedCol] = col - 1;
        if (above >= 0) bottom[above + col] = row - cols;
        blockedCol = col;
        blockedRow[col] = row;
      }
    }
  }

  /** Adds the first blocked cell each way from a free one, along a line from `first` up to `end`. */
  private addEndsFrom(cell: int, step: int, first: int, end: int, ends: CellSet): void {
    const { isBlocked } = this;
    let before = cell - step;
    while (before >= first && !isBlocked[before]) before -= step;
    if (before >= first) ends.add(before);
    let after = cell + step;
    while (after < end && !isBlocked[after]) after += step;
    if (after < end) ends.add(after);
  }

  private hasClearColumn(a: int, b: int, first: int, last: int): boolean {
    const { cols, isBlocked } = this;
    if (first < 0 || last === cols) return true;
    const upper = Math.min(a, b);
    const lower = a + b - upper;
    const from = upper - (upper % cols) + cols;
    const end = lower - (lower % cols);
    for (let col = first; col <= last; col++) {
      let cell = from + col;
      while (cell < end && !isBlocked[cell]) cell += cols;
      if (cell >= end) return true;
    }
    return false;
  }

  private hasClearRow(a: int, b: int, first: int, last: int): boolean {
    const { cols, isBlocked } = this;
    if (first < 0 || last > this.lastRow) return true;
    const colA = a % cols;
    const colB = b % cols;
    const from = Math.min(colA, colB) + 1;
    const end = Math.max(colA, colB);
    for (let row = first; row <= last; row += cols) {
      let col = from;
      while (col < end && !isBlocked[row + col]) col++;
      if (col >= end) return true;
    }
    return false;
  }
}
