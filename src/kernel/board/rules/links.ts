import { flags, ints } from "../../prelude/lists.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import { EMPTY, type Grid, WALL } from "./grid.ts";

/**
 * A corner is a column and a row in one number, as `cornerAt` makes it. The link test spends most of
 * its time looking spans up, and a corner is two of their ends for the price of one. It serves sides of
 * up to 126 cells.
 */
const ONE_COLUMN: int = 256;
const ROW_BITS: int = 8;
/** Added to a difference of corners, so that its rows never borrow from its columns. */
const ROW_BIAS: int = 128;
/** More columns than any board has, which keeps an operand of `%` from being negative. */
const COLUMN_BIAS: int = 128 * ONE_COLUMN;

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
  private readonly isBlocked: boolean[];
  // The spans of each blocked cell: the first and the last column and row that a path from it reaches.
  // They must stay exact, as `set` adds to them.
  private readonly topLeft: int[];
  private readonly bottomRight: int[];

  constructor(grid: Grid) {
    const { rows, cols, cells } = grid;
    this.rows = rows;
    this.cols = cols;
    this.margin = grid.border ? 1 : 0;
    this.isBlocked = flags(cells.length, false);
    this.topLeft = ints(cells.length, 0);
    this.bottomRight = ints(cells.length, 0);
    this.load(cells);
  }

  /** Whether a path joins two different blocked cells. */
  linked(a: int, b: int): boolean {
    const { topLeft, bottomRight } = this;
    const aToB = bottomRight[b] - topLeft[a] + ROW_BIAS;
    const bToA = bottomRight[a] - topLeft[b] + ROW_BIAS;
    // With the bias, neither is 0, and each is negative exactly if its columns are.
    // Two spans overlap unless one of the differences is negative, and both never are. A product
    // tells that with one branch that seldom goes wrong, where comparisons would take two that do.
    if (aToB * bToA > 0) {
      if (this.hasClearColumn(a, b, this.firstColumn(a, b), this.lastColumn(a, b))) return true;
    }
    const rowsAToB = ((aToB + COLUMN_BIAS) % ONE_COLUMN) - ROW_BIAS;
    const rowsBToA = ((bToA + COLUMN_BIAS) % ONE_COLUMN) - ROW_BIAS;
    if (rowsAToB * rowsBToA < 0) return false;
    return this.hasClearRow(a, b, this.firstRow(a, b), this.lastRow(a, b));
  }

  /** Whether a path between two blocked cells can have this column as its lane. */
  linkedByColumn(a: int, b: int, col: int): boolean {
    const isShared = col >= this.firstColumn(a, b) && col <= this.lastColumn(a, b);
    return isShared && this.hasClearColumn(a, b, col, col);
  }

  linkedByRow(a: int, b: int, row: int): boolean {
    const isShared = row >= this.firstRow(a, b) && row <= this.lastRow(a, b);
    return isShared && this.hasClearRow(a, b, row, row);
  }

  isBlockedAt(cell: int): boolean {
    return this.isBlocked[cell];
  }

  /** Blocks or frees a cell, and tells the four cells that bound its span how far they now see. */
  set(cell: int, isBlocked: boolean): void {
    if (this.isBlocked[cell] === isBlocked) return;
    if (isBlocked) this.survey(cell);
    this.isBlocked[cell] = isBlocked;
    const { rows, cols, topLeft, bottomRight } = this;
    const row = quotient(cell, cols);
    const col = cell - row * cols;
    const left = (topLeft[cell] >> ROW_BITS) - 1;
    const right = (bottomRight[cell] >> ROW_BITS) - 1;
    const top = (topLeft[cell] % ONE_COLUMN) - 1;
    const bottom = (bottomRight[cell] % ONE_COLUMN) - 1;
    // Each bounding cell gains or loses this cell, and all that lies beyond it.
    const gain = isBlocked ? -1 : 1;
    if (left > 0) bottomRight[cell + left - 1 - col] += gain * (right + 1 - col) * ONE_COLUMN;
    if (right < cols - 1) topLeft[cell + right + 1 - col] -= gain * (col + 1 - left) * ONE_COLUMN;
    if (top > 0) bottomRight[(top - 1) * cols + col] += gain * (bottom + 1 - row);
    if (bottom < rows - 1) topLeft[(bottom + 1) * cols + col] -= gain * (row + 1 - top);
  }

  /** Lets a free cell be an end of `linked`, without blocking it, until the next `set`. */
  survey(cell: int): void {
    const { rows, cols, margin, isBlocked } = this;
    const row = quotient(cell, cols);
    const col = cell - row * cols;
    let left = col;
    while (left > 0 && !isBlocked[cell - col + left - 1]) left--;
    let right = col;
    while (right < cols - 1 && !isBlocked[cell - col + right + 1]) right++;
    let top = row;
    while (top > 0 && !isBlocked[(top - 1) * cols + col]) top--;
    let bottom = row;
    while (bottom < rows - 1 && !isBlocked[(bottom + 1) * cols + col]) bottom++;
    this.topLeft[cell] = cornerAt(left === 0 ? 0 - margin : left, top === 0 ? 0 - margin : top);
    this.bottomRight[cell] = cornerAt(
      right === cols - 1 ? right + margin : right,
      bottom === rows - 1 ? bottom + margin : bottom,
    );
  }

  /** Takes on the state of another `Links` of the same size. */
  copyFrom(other: Links): void {
    const { isBlocked, topLeft, bottomRight } = this;
    for (let cell = 0; cell < isBlocked.length; cell++) {
      isBlocked[cell] = other.isBlocked[cell];
      topLeft[cell] = other.topLeft[cell];
      bottomRight[cell] = other.bottomRight[cell];
    }
  }

  /** As blocking each cell in turn, but only the neighbours to the left and above need telling. */
  private load(cells: readonly int[]): void {
    const { rows, cols, margin, isBlocked, topLeft, bottomRight } = this;
    const blockedRow = ints(cols, -1);
    for (let row = 0; row < rows; row++) {
      let blockedCol = -1;
      for (let col = 0; col < cols; col++) {
        const cell = row * cols + col;
        if (cells[cell] <= EMPTY && cells[cell] !== WALL) continue;
        const above = blockedRow[col];
        isBlocked[cell] = true;
        topLeft[cell] = cornerAt(
          blockedCol < 0 ? 0 - margin : blockedCol + 1,
          above < 0 ? 0 - margin : above + 1,
        );
        bottomRight[cell] = cornerAt(cols - 1 + margin, rows - 1 + margin);
        // Those neighbours reached the far edge until now.
        if (blockedCol >= 0)
          bottomRight[cell - col + blockedCol] -= (cols + margin - col) * ONE_COLUMN;
        if (above >= 0) bottomRight[above * cols + col] -= rows + margin - row;
        blockedCol = col;
        blockedRow[col] = row;
      }
    }
  }

  // The columns and rows that the spans of two cells share.

  private firstColumn(a: int, b: int): int {
    return (Math.max(this.topLeft[a], this.topLeft[b]) >> ROW_BITS) - 1;
  }

  private lastColumn(a: int, b: int): int {
    return (Math.min(this.bottomRight[a], this.bottomRight[b]) >> ROW_BITS) - 1;
  }

  private firstRow(a: int, b: int): int {
    return Math.max(this.topLeft[a] % ONE_COLUMN, this.topLeft[b] % ONE_COLUMN) - 1;
  }

  private lastRow(a: int, b: int): int {
    return Math.min(this.bottomRight[a] % ONE_COLUMN, this.bottomRight[b] % ONE_COLUMN) - 1;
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

/** Both may be -1, which is the border. */
function cornerAt(col: int, row: int): int {
  return (col + 1) * ONE_COLUMN + row + 1;
}
