import { flags, ints } from "../../prelude/lists.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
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
  private readonly rows: int;
  private readonly cols: int;
  /** How far paths may run outside the grid: 1 or 0. */
  private readonly margin: int;
  private isBlocked: boolean[];
  // The spans of each blocked cell: the first and last column, and the first and last row, that a
  // straight path from it reaches.
  private left: int[];
  private right: int[];
  private top: int[];
  private bottom: int[];

  constructor(grid: Grid) {
    const { rows, cols, cells } = grid;
    this.rows = rows;
    this.cols = cols;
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
    const { left, right, top, bottom } = this;
    // Two spans overlap unless one ends before the other begins, and both cannot. So a product tells.
    if ((right[a] - left[b]) * (right[b] - left[a]) >= 0) {
      const first = Math.max(left[a], left[b]);
      if (this.hasClearColumn(a, b, first, Math.min(right[a], right[b]))) return true;
    }
    if ((bottom[a] - top[b]) * (bottom[b] - top[a]) < 0) return false;
    return this.hasClearRow(a, b, Math.max(top[a], top[b]), Math.min(bottom[a], bottom[b]));
  }

  /** Whether a path between two blocked cells can have this column as its lane. */
  linkedByColumn(a: int, b: int, col: int): boolean {
    const { left, right } = this;
    const isShared = col >= left[a] && col <= right[a] && col >= left[b] && col <= right[b];
    return isShared && this.hasClearColumn(a, b, col, col);
  }

  linkedByRow(a: int, b: int, row: int): boolean {
    const { top, bottom } = this;
    const isShared = row >= top[a] && row <= bottom[a] && row >= top[b] && row <= bottom[b];
    return isShared && this.hasClearRow(a, b, row, row);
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
    if (isBlocked) this.survey(cell);
    this.isBlocked[cell] = isBlocked;
    const { rows, cols } = this;
    const row = quotient(cell, cols);
    const col = cell - row * cols;
    const left = this.left[cell];
    const right = this.right[cell];
    const top = this.top[cell];
    const bottom = this.bottom[cell];
    if (left > 0) this.right[row * cols + left - 1] = isBlocked ? col - 1 : right;
    if (right < cols - 1) this.left[row * cols + right + 1] = isBlocked ? col + 1 : left;
    if (top > 0) this.bottom[(top - 1) * cols + col] = isBlocked ? row - 1 : bottom;
    if (bottom < rows - 1) this.top[(bottom + 1) * cols + col] = isBlocked ? row + 1 : top;
  }

  /** Lets a free cell be an end of `linked`, without blocking it, until the next `set`. */
  survey(cell: int): void {
    const { rows, cols, margin, isBlocked } = this;
    const row = quotient(cell, cols);
    const col = cell - row * cols;
    let left = col;
    while (left > 0 && !isBlocked[row * cols + left - 1]) left--;
    let right = col;
    while (right < cols - 1 && !isBlocked[row * cols + right + 1]) right++;
    let top = row;
    while (top > 0 && !isBlocked[(top - 1) * cols + col]) top--;
    let bottom = row;
    while (bottom < rows - 1 && !isBlocked[(bottom + 1) * cols + col]) bottom++;
    this.left[cell] = left === 0 ? 0 - margin : left;
    this.right[cell] = right === cols - 1 ? right + margin : right;
    this.top[cell] = top === 0 ? 0 - margin : top;
    this.bottom[cell] = bottom === rows - 1 ? bottom + margin : bottom;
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
    const { rows, cols, margin, isBlocked, left, right, top, bottom } = this;
    const blockedRow = ints(cols, -1);
    for (let row = 0; row < rows; row++) {
      let blockedCol = -1;
      for (let col = 0; col < cols; col++) {
        const cell = row * cols + col;
        if (cells[cell] <= EMPTY && cells[cell] !== WALL) continue;
        const above = blockedRow[col];
        isBlocked[cell] = true;
        left[cell] = blockedCol < 0 ? 0 - margin : blockedCol + 1;
        right[cell] = cols - 1 + margin;
        top[cell] = above < 0 ? 0 - margin : above + 1;
        bottom[cell] = rows - 1 + margin;
        if (blockedCol >= 0) right[row * cols + blockedCol] = col - 1;
        if (above >= 0) bottom[above * cols + col] = row - 1;
        blockedCol = col;
        blockedRow[col] = row;
      }
    }
  }

  private hasClearColumn(a: int, b: int, first: int, last: int): boolean {
    const { cols, isBlocked } = this;
    if (first < 0 || last === cols) return true;
    const from = (quotient(Math.min(a, b), cols) + 1) * cols;
    const end = quotient(Math.max(a, b), cols) * cols;
    for (let col = first; col <= last; col++) {
      let cell = from + col;
      while (cell < end && !isBlocked[cell]) cell += cols;
      if (cell >= end) return true;
    }
    return false;
  }

  private hasClearRow(a: int, b: int, first: int, last: int): boolean {
    const { cols, isBlocked } = this;
    if (first < 0 || last === this.rows) return true;
    const colA = a % cols;
    const colB = b % cols;
    const from = Math.min(colA, colB) + 1;
    const end = Math.max(colA, colB);
    for (let row = first; row <= last; row++) {
      let col = from;
      while (col < end && !isBlocked[row * cols + col]) col++;
      if (col >= end) return true;
    }
    return false;
  }
}
