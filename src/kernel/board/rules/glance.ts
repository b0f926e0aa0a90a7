/**
 * The legal moves of a position that is looked at only once. The method is that of `Links`, whose
 * spans can follow a game but take several times as long to set up.
 */
import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import type { Move } from "../types.ts";
import { EMPTY, type Grid, WALL } from "./grid.ts";
import { counterpartOf, familyOf } from "./match.ts";

/** The first of the blocks, which stands for all that lies past the grid and its border. */
const OUTSIDE: int = 0;

/** A tile or a wall, and its spans: the furthest columns and rows that a path from it reaches. */
class Block {
  readonly row: int;
  readonly col: int;
  left: int;
  readonly right: int;
  top: int;
  readonly bottom: int;
  /** The next tile in reading order that may match this one. */
  alike: int = OUTSIDE;

  /** @param edge How far it reaches left and up, until a block is met there. */
  constructor(row: int, col: int, edge: int, right: int, bottom: int) {
    this.row = row;
    this.col = col;
    this.left = edge;
    this.right = right;
    this.top = edge;
    this.bottom = bottom;
  }
}

/** Every legal move, with `a` below `b`, sorted by `a` and then by `b`. */
export function movesOn(grid: Grid): Move[] {
  const { cols } = grid;
  const kinds = grid.frozen.length === 0 ? grid.cells : withFrozenAsWalls(grid);
  const blocks = listBlocks(grid, kinds);
  const moves: Move[] = [];
  for (let at = blocks.length - 1; at > OUTSIDE; at--) {
    const from = blocks[at];
    let next = from.alike;
    while (next !== OUTSIDE) {
      const to = blocks[next];
      next = to.alike;
      // Most pairs end here, as their spans do not meet. See `Links.linked` for the product.
      const isLinked =
        ((to.right - from.left) * (from.right - to.left) >= 0 && hasClearColumn(grid, from, to)) ||
        (from.bottom >= to.top && hasClearRow(grid, from, to));
      if (!isLinked) continue;
      const a = from.row * cols + from.col;
      const b = to.row * cols + to.col;
      if (kinds[b] === counterpartOf(grid, kinds[a])) moves.push({ a, b });
    }
  }
  return moves;
}

/** From the last cell to the first, so that each block finds those that follow it. */
function listBlocks(grid: Grid, kinds: readonly int[]): Block[] {
  const { rows, cols } = grid;
  const margin = grid.border ? 1 : 0;
  const blocks = [new Block(rows + margin, cols + margin, 0, 0, 0)];
  const latestInColumn = ints(cols, OUTSIDE);
  // Chaining the tiles whose kinds have one hash is cheaper than a map of lists.
  const buckets = (kinds.length >> 2) + 1;
  const latestInBucket = ints(buckets, OUTSIDE);
  for (let row = rows - 1; row >= 0; row--) {
    let beside = blocks[OUTSIDE];
    for (let col = cols - 1; col >= 0; col--) {
      const kind = kinds[row * cols + col];
      if (isOpen(kind)) continue;
      const below = blocks[latestInColumn[col]];
      const block = new Block(row, col, 0 - margin, beside.col - 1, below.row - 1);
      below.top = row + 1;
      beside.left = col + 1;
      beside = block;
      latestInColumn[col] = blocks.length;
      if (kind !== WALL) {
        const family = familyOf(grid, kind);
        const bucket = family < buckets ? family : family % buckets;
        block.alike = latestInBucket[bucket];
        latestInBucket[bucket] = blocks.length;
      }
      blocks.push(block);
    }
  }
  return blocks;
}

function hasClearColumn(grid: Grid, from: Block, to: Block): boolean {
  const { cols, cells } = grid;
  const first = Math.max(from.left, to.left);
  const last = Math.min(from.right, to.right);
  if (first < 0 || last === cols) return true;
  const end = to.row * cols;
  for (let col = first; col <= last; col++) {
    let cell = (from.row + 1) * cols + col;
    while (cell < end && isOpen(cells[cell])) cell += cols;
    if (cell >= end) return true;
  }
  return false;
}

function hasClearRow(grid: Grid, from: Block, to: Block): boolean {
  const { cols, cells } = grid;
  const first = Math.max(from.top, to.top);
  const last = Math.min(from.bottom, to.bottom);
  if (first < 0 || last === grid.rows) return true;
  const start = Math.min(from.col, to.col) + 1;
  const end = Math.max(from.col, to.col);
  for (let row = first; row <= last; row++) {
    let col = start;
    while (col < end && isOpen(cells[row * cols + col])) col++;
    if (col >= end) return true;
  }
  return false;
}

function isOpen(value: int): boolean {
  return value <= EMPTY && value !== WALL;
}

function withFrozenAsWalls(grid: Grid): int[] {
  const cells = grid.cells.slice();
  for (const cell of grid.frozen) cells[cell] = WALL;
  return cells;
}
