import type { Random } from "../../core/random.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import { WALL } from "../rules/grid.ts";
import { NO_PAIR, type Pair, pairOf } from "../rules/pair.ts";
import type { Position } from "../rules/position.ts";
import { NO_TILE } from "../rules/whereabouts.ts";

/** Up, right, down and left: a step of 1 or 3 along this list is a turn. */
const DOWN: readonly int[] = [-1, 0, 1, 0];
const ACROSS: readonly int[] = [0, 1, 0, -1];

/**
 * Finds linked tiles by following a random path, at a cost that grows with its length and not with
 * the number of tiles.
 */
export class Probe {
  private readonly position: Position;
  private readonly random: Random;
  /** How many free cells of the board the last ray passed. */
  private passed: int = 0;

  constructor(position: Position, random: Random) {
    this.position = position;
    this.random = random;
  }

  /** Two free tiles that a path joins through an empty cell, or from an occupied one; or `NO_PAIR`. */
  linkAt(cell: int): Pair {
    const { position, random } = this;
    // One draw settles the way out, the way back, and the side to which the path turns.
    const choice = random.below(24);
    const out = choice % 4;
    const back = (out + 1 + (quotient(choice, 4) % 3)) % 4;
    const own = position.tileAt(cell);
    const first = own === NO_TILE ? this.cast(cell, back) : own;
    if (first === NO_TILE || !position.isFree(first)) return NO_PAIR;
    let second = this.cast(cell, out);
    const steps = this.passed === 0 ? 0 : random.below(this.passed + 1);
    if (steps > 0) {
      const corner = cell + steps * (DOWN[out] * position.opening.cols + ACROSS[out]);
      second = this.cast(corner, (out + (choice < 12 ? 1 : 3)) % 4);
    }
    if (second === NO_TILE || !position.isFree(second)) return NO_PAIR;
    return pairOf(first, second);
  }

  /** The first tile that way from a cell; `NO_TILE` if a wall or the edge comes first. */
  private cast(from: int, way: int): int {
    const { position } = this;
    const { rows, cols, cells } = position.opening;
    let row = quotient(from, cols) + DOWN[way];
    let col = (from % cols) + ACROSS[way];
    this.passed = 0;
    while (row >= 0 && row < rows && col >= 0 && col < cols && cells[row * cols + col] !== WALL) {
      const tile = position.tileAt(row * cols + col);
      if (tile !== NO_TILE) return tile;
      this.passed++;
      row += DOWN[way];
      col += ACROSS[way];
    }
    return NO_TILE;
  }
}
