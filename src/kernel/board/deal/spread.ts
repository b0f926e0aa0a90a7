import type { Random } from "../../core/random.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import type { Roster } from "../rules/roster.ts";

const MOST_TWINS_SEEN: int = 2_000_000;
/** What a twin in the same cell adds to a piece's crowding, of which one further off adds a part. */
const CROWDING: int = 5040;

/** Pushes twins apart, among pieces that lie in given cells: tiles, or whole dominoes. */
export class Spread {
  private readonly rowOf: int[] = [];
  private readonly colOf: int[] = [];

  constructor(cellOf: readonly int[], cols: int) {
    for (const cell of cellOf) {
      this.rowOf.push(quotient(cell, cols));
      this.colOf.push(cell % cols);
    }
  }

  /** Tries so many swaps of two pieces' kinds, and keeps those that leave twins less crowded. */
  part(roster: Roster, tries: int, random: Random): void {
    const { size, matches } = roster;
    const swaps = Math.min(tries, quotient(MOST_TWINS_SEEN, 1 + quotient(4 * matches, size)));
    const first = random.below(size);
    for (let swap = 0; swap < swaps; swap++) {
      const a = (first + swap) % size;
      const b = random.below(size);
      if (this.relief(roster, a, b) + this.relief(roster, b, a) > 0) roster.swapKinds(a, b);
    }
  }

  /** How much less crowded by its twins a piece would be in the place of another. */
  private relief(roster: Roster, piece: int, place: int): int {
    const { rowOf, colOf } = this;
    const { byKind, start, count, kindOf } = roster;
    const first = start[kindOf[piece]];
    let relief = 0;
    for (let at = first; at < first + count[kindOf[piece]]; at++) {
      const twin = byKind[at];
      if (twin === piece) continue;
      const now = Math.abs(rowOf[twin] - rowOf[piece]) + Math.abs(colOf[twin] - colOf[piece]);
      const moved = Math.abs(rowOf[twin] - rowOf[place]) + Math.abs(colOf[twin] - colOf[place]);
      relief += quotient(CROWDING, now + 1) - quotient(CROWDING, moved + 1);
    }
    return relief;
  }
}
