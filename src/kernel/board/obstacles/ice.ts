import { flags, takeLast } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import type { Grid } from "../rules/grid.ts";
import type { Pair } from "../rules/pair.ts";
import { NO_TILE, type Whereabouts } from "../rules/whereabouts.ts";
import type { Obstacle } from "./obstacle.ts";

/** A frozen tile slides with its ice, and thaws when a move takes a tile from a cell beside it. */
export class Ice implements Obstacle {
  readonly isFrozen: boolean[];
  private readonly frozen: readonly int[];
  private readonly cols: int;
  private readonly whereabouts: Whereabouts;
  /** The tiles thawed so far, and how many there were before each move. */
  private readonly thawed: int[] = [];
  private readonly thawedBefore: int[] = [];

  constructor(grid: Grid, whereabouts: Whereabouts) {
    this.isFrozen = flags(whereabouts.cellOf.length, false);
    this.frozen = grid.frozen;
    this.cols = grid.cols;
    this.whereabouts = whereabouts;
    this.reset();
  }

  strike(_pair: Pair, a: int, b: int): void {
    this.thawedBefore.push(this.thawed.length);
    if (this.thawed.length === this.frozen.length) return;
    this.thawAround(a);
    this.thawAround(b);
  }

  undoStrike(_pair: Pair): void {
    const kept = takeLast(this.thawedBefore);
    while (this.thawed.length > kept) this.freeze(takeLast(this.thawed));
  }

  reset(): void {
    this.thawed.length = 0;
    this.thawedBefore.length = 0;
    for (const cell of this.frozen) this.freeze(this.whereabouts.tileAt[cell]);
  }

  private freeze(tile: int): void {
    this.isFrozen[tile] = true;
    this.whereabouts.holds[tile]++;
  }

  /** Goes through `neighboursOf` without making the list, as every move of every trial game comes here. */
  private thawAround(cell: int): void {
    const { cols } = this;
    const col = cell % cols;
    if (cell >= cols) this.thawAt(cell - cols);
    if (cell + cols < this.whereabouts.tileAt.length) this.thawAt(cell + cols);
    if (col > 0) this.thawAt(cell - 1);
    if (col < cols - 1) this.thawAt(cell + 1);
  }

  private thawAt(cell: int): void {
    const tile = this.whereabouts.tileAt[cell];
    if (tile === NO_TILE || !this.isFrozen[tile]) return;
    this.isFrozen[tile] = false;
    this.whereabouts.holds[tile]--;
    this.thawed.push(tile);
  }
}
