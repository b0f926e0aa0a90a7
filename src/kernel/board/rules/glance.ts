/** The legal moves of a position that is looked at only once. */
import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import type { Move } from "../types.ts";
import { MOST_BIT_SIDE, movesByBits } from "./bit-moves.ts";
import { EMPTY, type Grid, NO_CELL, WALL } from "./grid.ts";
import { Links } from "./links.ts";
import { counterpartOf, familyOf } from "./match.ts";

/** Every legal move, with `a` below `b`, sorted by `a` and then by `b`. */
export function movesOn(grid: Grid): Move[] {
  const families = familiesOn(grid);
  const isSmall = Math.max(grid.rows, grid.cols) <= MOST_BIT_SIDE;
  return isSmall ? movesByBits(grid, families) : movesByLinks(grid, families);
}

/** The cells, with each tile's family in place of its kind. A frozen tile is as good as a wall. */
function familiesOn(grid: Grid): readonly int[] {
  const { cells } = grid;
  if (!grid.isPartnered && grid.frozen.length === 0) return cells;
  const families = cells.slice();
  for (let cell = 0; cell < families.length; cell++) {
    if (cells[cell] > EMPTY) families[cell] = familyOf(grid, cells[cell]);
  }
  for (const cell of grid.frozen) families[cell] = WALL;
  return families;
}

function movesByLinks(grid: Grid, families: readonly int[]): Move[] {
  const { cells } = grid;
  // Each tile is chained to the next whose family leaves the same remainder.
  const next = ints(cells.length, NO_CELL);
  const chains = (cells.length >> 1) + 1;
  const heads = ints(chains, NO_CELL);
  for (let cell = cells.length - 1; cell >= 0; cell--) {
    const family = families[cell];
    if (family <= EMPTY) continue;
    const chain = family < chains ? family : family % chains;
    next[cell] = heads[chain];
    heads[chain] = cell;
  }
  const links = new Links(grid);
  const moves: Move[] = [];
  for (let a = 0; a < cells.length; a++) {
    for (let b = next[a]; b !== NO_CELL; b = next[b]) {
      if (links.linked(a, b) && cells[b] === counterpartOf(grid, cells[a])) moves.push({ a, b });
    }
  }
  return moves;
}
