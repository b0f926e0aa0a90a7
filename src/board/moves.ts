import { PathloomError } from "../core/error.ts";
import { show } from "../core/wording.ts";
import { zeros } from "../core/zeros.ts";
import { EMPTY } from "./cells.ts";
import type { Field } from "./field.ts";
import { Links } from "./links.ts";
import { simplestPath } from "./path.ts";
import { parseField } from "./schema.ts";
import type { BoardInput, Move, Point } from "./types.ts";

/**
 * The path that would remove the tiles in cells `a` and `b`: the corners of the one with fewest
 * turns, then shortest, both ends included. It is `null` unless the cells hold two tiles of one
 * kind that a path joins.
 *
 * @example
 * findPath({ rows: 1, cols: 2, cells: [7, 7] }, 0, 1); // [{ row: 0, col: 0 }, { row: 0, col: 1 }]
 */
export function findPath(board: BoardInput, a: number, b: number): Point[] | null {
  const field = parseField(board);
  const { cells } = field;
  checkCell(field, a, "a");
  checkCell(field, b, "b");
  if (a === b || cells[a] <= EMPTY || cells[a] !== cells[b]) return null;
  return simplestPath(field, new Links(field), a, b);
}

const BUCKETS = 64;

/** Every legal move, with `a` below `b`, sorted by `a` and then by `b`. */
export function listMoves(board: BoardInput): Move[] {
  const field = parseField(board);
  const { cells } = field;
  const links = new Links(field);
  // Chains each tile to the next whose kind has the same hash, which is cheaper than a Map of
  // lists. Cell 0 comes after no other, so it can end a chain.
  const hashMask = (cells.length > 4 * BUCKETS ? BUCKETS * BUCKETS : BUCKETS) - 1;
  const firstWithHash = zeros(hashMask + 1);
  const next = new Array<number>(cells.length);
  const moves: Move[] = [];
  for (let a = cells.length - 1; a >= 0; a--) {
    const kind = cells[a];
    if (kind <= EMPTY) continue;
    next[a] = firstWithHash[kind & hashMask];
    firstWithHash[kind & hashMask] = a;
    const first = moves.length;
    for (let b = next[a]; b !== 0; b = next[b]) {
      if (cells[b] === kind && links.linked(a, b)) moves.push({ a, b });
    }
    if (moves.length > first + 1) moves.push(...moves.splice(first).reverse());
  }
  return moves.reverse();
}

export function isCell(field: Field, cell: number): boolean {
  return Number.isInteger(cell) && cell >= 0 && cell < field.cells.length;
}

function checkCell(field: Field, cell: number, name: string): void {
  if (isCell(field, cell)) return;
  throw new PathloomError(
    "invalid-input",
    `${name} must be an index into cells (row * cols + col), from 0 to ${field.cells.length - 1}, got ${show(cell)}`,
  );
}
