import { ints } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import { firstOf, type Pair, secondOf } from "../rules/pair.ts";
import { NO_TILE, type Whereabouts } from "../rules/whereabouts.ts";
import type { Obstacle } from "./obstacle.ts";

/** A stack slides as one. When its top tile goes, the one beneath takes its place at once. */
export class Stacks implements Obstacle {
  /** The tile that lay beneath each tile at the start, or `NO_TILE`. */
  readonly beneath: int[];
  private readonly whereabouts: Whereabouts;
  private readonly homes: readonly int[];

  constructor(whereabouts: Whereabouts) {
    const { cellOf, tileAt } = whereabouts;
    this.beneath = ints(cellOf.length, NO_TILE);
    this.whereabouts = whereabouts;
    this.homes = cellOf.slice();
    for (let tile = 0; tile < cellOf.length; tile++) {
      const top = tileAt[cellOf[tile]];
      if (top !== tile) this.beneath[top] = tile;
    }
    this.reset();
  }

  strike(pair: Pair, a: int, b: int): void {
    this.uncover(this.beneath[firstOf(pair)], a);
    this.uncover(this.beneath[secondOf(pair)], b);
  }

  undoStrike(pair: Pair): void {
    this.cover(this.beneath[firstOf(pair)]);
    this.cover(this.beneath[secondOf(pair)]);
  }

  reset(): void {
    for (const tile of this.beneath) this.cover(tile);
  }

  private uncover(tile: int, cell: int): void {
    if (tile === NO_TILE) return;
    const { cellOf, tileAt, holds } = this.whereabouts;
    cellOf[tile] = cell;
    tileAt[cell] = tile;
    holds[tile]--;
  }

  private cover(tile: int): void {
    if (tile === NO_TILE) return;
    this.whereabouts.cellOf[tile] = this.homes[tile];
    this.whereabouts.holds[tile]++;
  }
}
