/** Questions about one position, quick enough to ask on every frame. */
import { glimpse } from "../core/glimpse.ts";
import { invalid, Refusal } from "../core/refusal.ts";
import { ints } from "../prelude/lists.ts";
import type { int } from "../prelude/numbers.ts";
import { asInt, type Value } from "../prelude/values.ts";
import { readGrid } from "./options/stored.ts";
import { EMPTY, type Grid, isCell, NO_CELL } from "./rules/grid.ts";
import { Links } from "./rules/links.ts";
import { counterpartOf, familyOf } from "./rules/match.ts";
import { simplestPath } from "./rules/path.ts";
import type { Move, Point } from "./types.ts";

/** The corners of the path that would remove the tiles in two cells; empty if there is none. */
export function findPath(board: Value, a: Value, b: Value): Point[] | Refusal {
  const grid = readGrid(board);
  if (grid instanceof Refusal) return grid;
  if (!isCell(grid, a)) return refuseCell(grid, "a", a);
  if (!isCell(grid, b)) return refuseCell(grid, "b", b);
  const from = asInt(a);
  const to = asInt(b);
  const none: Point[] = [];
  if (from === to || !areMatching(grid, from, to)) return none;
  return simplestPath(grid, new Links(grid), from, to);
}

/** Every legal move, with `a` below `b`, sorted by `a` and then by `b`. */
export function listMoves(board: Value): Move[] | Refusal {
  const grid = readGrid(board);
  if (grid instanceof Refusal) return grid;
  const { cells } = grid;
  const links = new Links(grid);
  const next = chainFamilies(grid);
  const moves: Move[] = [];
  for (let a = 0; a < cells.length; a++) {
    for (let b = next[a]; b !== NO_CELL; b = next[b]) {
      if (links.linked(a, b) && areMatching(grid, a, b)) moves.push({ a, b });
    }
  }
  return moves;
}

/**
 * For each tile, the next cell whose tile may be of its family. For one look at a board, that is
 * several times cheaper than setting up a `Position`.
 */
function chainFamilies(grid: Grid): int[] {
  const { cells } = grid;
  const next = ints(cells.length, NO_CELL);
  const chains = (cells.length >> 1) + 1;
  const heads = ints(chains, NO_CELL);
  for (let cell = cells.length - 1; cell >= 0; cell--) {
    if (cells[cell] <= EMPTY) continue;
    const family = familyOf(grid, cells[cell]);
    const chain = family < chains ? family : family % chains;
    next[cell] = heads[chain];
    heads[chain] = cell;
  }
  return next;
}

/** Whether two cells hold tiles that may be picked, and whose kinds go together. */
function areMatching(grid: Grid, a: int, b: int): boolean {
  const { cells, frozen } = grid;
  if (cells[a] <= EMPTY || cells[b] <= EMPTY) return false;
  return (
    cells[b] === counterpartOf(grid, cells[a]) && frozen.indexOf(a) < 0 && frozen.indexOf(b) < 0
  );
}

function refuseCell(grid: Grid, name: string, got: Value): Refusal {
  const last = grid.cells.length - 1;
  return invalid("not-a-cell", { name, first: 0, last, got: glimpse(got) }, []);
}
