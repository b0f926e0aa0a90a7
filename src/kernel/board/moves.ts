/** Questions about one position, quick enough to ask on every frame. */
import { glimpse } from "../core/glimpse.ts";
import { invalid, Refusal } from "../core/refusal.ts";
import type { int } from "../prelude/numbers.ts";
import { asInt, type Value } from "../prelude/values.ts";
import { readGrid } from "./options/stored.ts";
import { EMPTY, type Grid, isCell } from "./rules/grid.ts";
import { listLegalMoves } from "./rules/legal-pairs.ts";
import { Links } from "./rules/links.ts";
import { counterpartOf } from "./rules/match.ts";
import { simplestPath } from "./rules/path.ts";
import { Position } from "./rules/position.ts";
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
  return listLegalMoves(new Position(grid));
}

function isPickable(grid: Grid, cell: int): boolean {
  return grid.cells[cell] > EMPTY && grid.frozen.indexOf(cell) < 0;
}

function refuseCell(grid: Grid, name: string, got: Value): Refusal {
  const last = grid.cells.length - 1;
  return invalid("not-a-cell", { name, first: 0, last, got: glimpse(got) }, []);
}
