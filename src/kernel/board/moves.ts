/** Questions about one position, quick enough to ask on every frame. */
import { glimpse } from "../core/glimpse.ts";
import { invalid, Refusal } from "../core/refusal.ts";
import { ints } from "../prelude/lists.ts";
import type { int } from "../prelude/numbers.ts";
import { asInt, type Value } from "../prelude/values.ts";
import { readGrid } from "./options/stored.ts";
import { Glance } from "./rules/glance.ts";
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
  const { cells } = grid;
  const from = asInt(a);
  const to = asInt(b);
  const none: Point[] = [];
  if (from === to || !isPickable(grid, from) || !isPickable(grid, to)) return none;
  if (cells[to] !== counterpartOf(grid, cells[from])) return none;
  return simplestPath(grid, new Links(grid), from, to);
}

/** Every legal move, with `a` below `b`, sorted by `a` and then by `b`. */
export function listMoves(board: Value): Move[] | Refusal {
  const grid = readGrid(board);
  if (grid instanceof Refusal) return grid;
  return movesOn(grid);
}

export function movesOn(grid: Grid): Move[] {
  const cells = grid.frozen.length === 0 ? grid.cells : withoutFrozen(grid);
  const links = new Glance(grid);
  // Chains each tile to the next whose kind has the same hash, which is cheaper than a map of lists.
  const buckets = (cells.length >> 1) + 1;
  const firstInBucket = ints(buckets, NO_CELL);
  const next = ints(cells.length, NO_CELL);
  // One pass from the end, since a half-empty board makes each pass dear; the list is turned last.
  const moves: Move[] = [];
  for (let a = cells.length - 1; a >= 0; a--) {
    const kind = cells[a];
    if (kind <= EMPTY) continue;
    const family = familyOf(grid, kind);
    const bucket = family < buckets ? family : family % buckets;
    next[a] = firstInBucket[bucket];
    firstInBucket[bucket] = a;
    const first = moves.length;
    for (let b = next[a]; b !== NO_CELL; b = next[b]) {
      if (cells[b] === counterpartOf(grid, kind) && links.linked(a, b)) moves.push({ a, b });
    }
    if (moves.length > first + 1) reverseFrom(moves, first);
  }
  moves.reverse();
  return moves;
}

function reverseFrom(moves: Move[], first: int): void {
  const tail = moves.slice(first);
  for (let at = 0; at < tail.length; at++) moves[moves.length - 1 - at] = tail[at];
}

function isPickable(grid: Grid, cell: int): boolean {
  return grid.cells[cell] > EMPTY && grid.frozen.indexOf(cell) < 0;
}

function withoutFrozen(grid: Grid): int[] {
  const cells = grid.cells.slice();
  for (const cell of grid.frozen) cells[cell] = EMPTY;
  return cells;
}

function refuseCell(grid: Grid, name: string, got: Value): Refusal {
  const last = grid.cells.length - 1;
  return invalid("not-a-cell", { name, first: 0, last, got: glimpse(got) }, []);
}
