import { EMPTY } from "../cells.ts";
import type { Deal } from "../deal/deal-and-repair.ts";
import type { Field } from "../field.ts";
import { Links } from "../links.ts";

/** How many times during the solution to see which lures are open. */
const LOOKS = 16;

/** The top left cell of a square, and how long each of its two diagonals' lures was open. */
interface Square {
  corner: number;
  lures: [number, number];
}

/**
 * Sets a trap in a deal without gravity, by making a knot: a square of A B over B A.
 *
 * No path joins either diagonal, so a player is lost once the other As have gone together, and the
 * other Bs too. Those lures are the partners that the solution gives to the square's four tiles,
 * and the square chosen is the one whose lures can be linked for longest. Only whole moves of the
 * solution exchange their kinds, so it still clears the board.
 */
export function tieKnot(blank: Field, { cells, solution }: Deal): void {
  const { cols } = blank;
  const partner = new Array<number>(cells.length);
  for (const { a, b } of solution) {
    partner[a] = b;
    partner[b] = a;
  }
  const square = bestSquare({ ...blank, cells }, solution, partner);
  if (square === undefined) return;
  const tied: number[] = [];
  for (const [model, copy] of diagonalsOf(square.corner, cols)) {
    tied.push(model, partner[model]);
    if (cells[copy] !== cells[model]) {
      const donor = cells.findIndex((kind, cell) => kind === cells[model] && !isIn(tied, cell));
      if (donor < 0) return;
      cells[donor] = cells[partner[donor]] = cells[copy];
      cells[copy] = cells[partner[copy]] = cells[model];
    }
    tied.push(copy, partner[copy]);
  }
}

function bestSquare(
  field: Field,
  solution: Deal["solution"],
  partner: number[],
): Square | undefined {
  const { cols } = field;
  const cells = field.cells.slice();
  const links = new Links(field);
  const squares = squaresOf(field, partner);
  const stride = Math.ceil(solution.length / LOOKS);
  solution.forEach(({ a, b }, at) => {
    for (const { corner, lures } of at % stride === 0 ? squares : []) {
      diagonalsOf(corner, cols).forEach(([one, other], diagonal) => {
        const isThere = cells[one] > EMPTY && cells[other] > EMPTY;
        if (isThere && links.linked(partner[one], partner[other])) lures[diagonal]++;
      });
    }
    cells[a] = cells[b] = EMPTY;
    links.set(a, false);
    links.set(b, false);
  });
  const strength = ({ lures }: Square): number => lures[0] * lures[1];
  const best = squares.reduce((x, y) => (strength(y) > strength(x) ? y : x), squares[0]);
  return best !== undefined && strength(best) > 0 ? best : undefined;
}

/** The squares of four tiles that the solution removes in four different moves. */
function squaresOf({ cells, cols }: Field, partner: number[]): Square[] {
  const squares: Square[] = [];
  for (let corner = 0; corner + cols + 1 < cells.length; corner++) {
    if ((corner + 1) % cols === 0) continue;
    const square = [corner, corner + 1, corner + cols, corner + cols + 1];
    if (square.every((cell) => cells[cell] > EMPTY && !isIn(square, partner[cell]))) {
      squares.push({ corner, lures: [0, 0] });
    }
  }
  return squares;
}

function diagonalsOf(corner: number, cols: number): [number, number][] {
  return [
    [corner, corner + cols + 1],
    [corner + 1, corner + cols],
  ];
}

function isIn(cells: readonly number[], cell: number): boolean {
  return cells.indexOf(cell) >= 0;
}
