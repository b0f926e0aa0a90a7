import { indexes, risingOrder } from "../../core/order.ts";
import { Random } from "../../core/random.ts";
import { floats, sortInts } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Roster } from "../rules/roster.ts";

/** The order in which a run tries moves: first the kinds that were left over at dead ends. */
export class MoveOrder {
  kinds: int[];
  /** The tiles of each kind that were in play at the start. */
  readonly tilesOf: int[][] = [];
  /** Lower for a kind that is more often left over. */
  private readonly credit: float[];
  private readonly random: Random = new Random("", "solve");

  constructor(roster: Roster) {
    const { byKind, start, count } = roster;
    this.kinds = indexes(count.length);
    this.credit = floats(count.length, 0);
    for (let kind = 0; kind < count.length; kind++) {
      const tiles = byKind.slice(start[kind], start[kind] + count[kind]);
      sortInts(tiles);
      this.tilesOf.push(tiles);
    }
  }

  /** Old blame fades, and some noise keeps the runs from repeating each other. */
  blameLeftovers(roster: Roster): void {
    const { credit } = this;
    for (const kind of this.kinds) {
      credit[kind] = credit[kind] / 2 - (roster.count[kind] > 0 ? 1 : 0) - this.random.fraction();
    }
  }

  reorder(): void {
    for (const kind of this.kinds) this.random.shuffle(this.tilesOf[kind]);
    this.kinds = risingOrder(this.credit);
  }
}
