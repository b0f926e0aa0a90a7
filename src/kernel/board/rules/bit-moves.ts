/**
 * The legal moves of a small board, by the method of `Links` with each line's blocked cells held as
 * the bits of one number. Rows and columns count from 1 here, which leaves 0 for the border.
 */
import { highestPlace, lowestBit } from "../../prelude/bits.ts";
import { type int, oneIf } from "../../prelude/numbers.ts";
import { scratchInts } from "../../prelude/scratch.ts";
import type { Move } from "../types.ts";
import { EMPTY, type Grid, WALL } from "./grid.ts";
import { counterpartOf } from "./match.ts";

/**
 * With the border and the bit that ends it, a line then fits the small integers of every engine, and
 * every spot is within what `scratchInts` holds.
 */
export const MOST_BIT_SIDE: int = 27;
/** A spot is a row and a column in one number, whose low bits are the column. */
const COLUMN_BITS: int = 5;
const COLUMN_MASK: int = 31;
const NO_SPOT: int = 0;
/** A board of up to so many cells has few chains, which are quicker to clear. */
const MOST_SMALL_CELLS: int = 256;
const FEW_CHAINS: int = 64;
const MANY_CHAINS: int = 512;

/**
 * It reads the board and pairs the tiles in one function, as scratch lists are quick only where they
 * were asked for.
 *
 * @param families The cells, with what each tile shares with those that it matches in place of its kind.
 */
export function movesByBits(grid: Grid, families: readonly int[]): Move[] {
  const { rows, cols, cells } = grid;
  const inRow = scratchInts(0, rows + 1);
  const inColumn = scratchInts(1, cols + 1);
  const columnEnds = endsOf(grid, rows);
  for (let col = 1; col <= cols; col++) inColumn[col] = columnEnds;
  // Tiles whose families end in the same bits are chained, each to the next in reading order.
  const lastChain = (cells.length > MOST_SMALL_CELLS ? MANY_CHAINS : FEW_CHAINS) - 1;
  const heads = scratchInts(2, lastChain + 1);
  for (let chain = 0; chain <= lastChain; chain++) heads[chain] = NO_SPOT;
  const next = scratchInts(3, (rows + 1) << COLUMN_BITS);
  // The first `count` are the tiles that have a next, from the last in reading order.
  const followed = scratchInts(4, cells.length);
  let count = 0;

  const rowEnds = endsOf(grid, cols);
  for (let row = rows; row > 0; row--) {
    const columnZero = (row - 1) * cols - 1;
    let blocked = 0;
    for (let cell = columnZero + cols; cell > columnZero; cell--) {
      const family = families[cell];
      blocked = (blocked | oneIf(family > EMPTY) | oneIf(family === WALL)) << 1;
    }
    inRow[row] = blocked | rowEnds;
    while (blocked !== 0) {
      const col = highestPlace(blocked);
      blocked = blocked ^ (1 << col);
      inColumn[col] = inColumn[col] | (1 << row);
      const family = families[columnZero + col];
      if (family === WALL) continue;
      const spot = (row << COLUMN_BITS) | col;
      const follower = heads[family & lastChain];
      heads[family & lastChain] = spot;
      next[spot] = follower;
      followed[count] = spot;
      count += oneIf(follower !== NO_SPOT);
    }
  }

  const moves: Move[] = [];
  for (let at = count - 1; at >= 0; at--) {
    const from = followed[at];
    const row = from >> COLUMN_BITS;
    const col = from & COLUMN_MASK;
    for (let to = next[from]; to !== NO_SPOT; to = next[to]) {
      const toRow = to >> COLUMN_BITS;
      const toCol = to & COLUMN_MASK;
      const isLinked =
        hasLane(inRow, row, col, toRow, toCol) || hasLane(inColumn, col, row, toCol, toRow);
      if (!isLinked) continue;
      const a = (row - 1) * cols + col - 1;
      const b = (toRow - 1) * cols + toCol - 1;
      if (cells[b] === counterpartOf(grid, cells[a])) moves.push({ a, b });
    }
  }
  return moves;
}

/** The bits at which paths along a line of this length must stop. */
function endsOf(grid: Grid, length: int): int {
  return grid.border ? 4 << length : (2 << length) | 1;
}

/** Whether two tiles, on lines `a` and `b`, can each follow its own to a clear lane between them. */
function hasLane(lines: readonly int[], a: int, aPlace: int, b: int, bPlace: int): boolean {
  const aOthers = lines[a] ^ (1 << aPlace);
  const bOthers = lines[b] ^ (1 << bPlace);
  const aBelow = aOthers & ((1 << aPlace) - 1);
  const bBelow = bOthers & ((1 << bPlace) - 1);
  // The lanes that both reach lie above all that is below either, and below all that is above.
  const below = aBelow | bBelow;
  let lane = lowestBit((aOthers ^ aBelow) | (bOthers ^ bBelow)) >> 1;
  if (lane <= below) return false;
  let between = 0;
  const end = Math.max(a, b);
  for (let line = Math.min(a, b) + 1; line < end; line++) between = between | lines[line];
  while ((lane & between) !== 0) lane = lane >> 1;
  return lane > below;
}
