import { ints } from "../../prelude/lists.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import type { Deal } from "../deal/deal.ts";
import { EMPTY, type Grid, NO_CELL } from "../rules/grid.ts";
import { Links } from "../rules/links.ts";
import type { Move } from "../types.ts";

/** How many times during the solution to see which lures are open. */
const LOOKS: int = 16;

/**
 * Sets a trap in a deal without gravity, by making a knot: a square of A B over B A.
 *
 * No path joins either diagonal, so a player is lost once the other As have gone together, and the
 * other Bs too. Those lures are the partners that the solution gives to the square's four tiles,
 * and the square chosen is the one whose lures can be linked for longest. Only whole moves of the
 * solution exchange their kinds, so it still clears the board.
 */
export function tieKnot(blank: Grid, deal: Deal): void {
  const { cells, solution } = deal;
  const partner = ints(cells.length, NO_CELL);
  for (const move of solution) {
    partner[move.a] = move.b;
    partner[move.b] = move.a;
  }
  const corner = bestCorner(blank, solution, partner);
  if (corner === NO_CELL) return;
  const below = corner + blank.cols;
  const tied: int[] = [];
  if (tieDiagonal(cells, partner, tied, corner, below + 1)) {
    tieDiagonal(cells, partner, tied, corner + 1, below);
  }
}

/** Gives `copy` the kind of `model`, at the cost of a move that is not yet `tied`, if there is one. */
function tieDiagonal(
  cells: int[],
  partner: readonly int[],
  tied: int[],
  model: int,
  copy: int,
): boolean {
  const kind = cells[model];
  tied.push(model);
  tied.push(partner[model]);
  if (cells[copy] !== kind) {
    let donor = 0;
    while (donor < cells.length && (cells[donor] !== kind || tied.indexOf(donor) >= 0)) donor++;
    if (donor === cells.length) return false;
    cells[donor] = cells[copy];
    cells[partner[donor]] = cells[copy];
    cells[copy] = kind;
    cells[partner[copy]] = kind;
  }
  tied.push(copy);
  tied.push(partner[copy]);
  return true;
}

/** The top left cell of the square whose two lures are open longest, or `NO_CELL`. */
function bestCorner(blank: Grid, solution: readonly Move[], partner: readonly int[]): int {
  const { cols } = blank;
  const corners = listCorners(blank, partner);
  const cells = blank.cells.slice();
  const links = new Links(blank);
  // For each square, how often the lure of either diagonal was seen open.
  const falling = ints(corners.length, 0);
  const rising = ints(corners.length, 0);
  const stride = quotient(solution.length + LOOKS - 1, LOOKS);
  for (let step = 0; step < solution.length; step++) {
    for (let at = 0; step % stride === 0 && at < corners.length; at++) {
      const corner = corners[at];
      if (isLureOpen(cells, links, partner, corner, corner + cols + 1)) falling[at]++;
      if (isLureOpen(cells, links, partner, corner + 1, corner + cols)) rising[at]++;
    }
    const { a, b } = solution[step];
    cells[a] = EMPTY;
    cells[b] = EMPTY;
    links.set(a, false);
    links.set(b, false);
  }
  let best = NO_CELL;
  let strongest = 0;
  for (let at = 0; at < corners.length; at++) {
    if (falling[at] * rising[at] <= strongest) continue;
    best = corners[at];
    strongest = falling[at] * rising[at];
  }
  return best;
}

function isLureOpen(
  cells: readonly int[],
  links: Links,
  partner: readonly int[],
  one: int,
  other: int,
): boolean {
  return cells[one] > EMPTY && cells[other] > EMPTY && links.linked(partner[one], partner[other]);
}

/** The top left cells of the squares whose four tiles go in four different moves. */
function listCorners(blank: Grid, partner: readonly int[]): int[] {
  const { cells, cols } = blank;
  const corners: int[] = [];
  for (let corner = 0; corner + cols + 1 < cells.length; corner++) {
    if ((corner + 1) % cols === 0) continue;
    const square = [corner, corner + 1, corner + cols, corner + cols + 1];
    let isFit = true;
    for (const cell of square) {
      if (cells[cell] <= EMPTY || square.indexOf(partner[cell]) >= 0) isFit = false;
    }
    if (isFit) corners.push(corner);
  }
  return corners;
}
