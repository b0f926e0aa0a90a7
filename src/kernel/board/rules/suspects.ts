import type { int } from "../../prelude/numbers.ts";
import { CellSet } from "./cell-set.ts";
import { NO_CELL } from "./grid.ts";
import type { Position } from "./position.ts";
import { NO_TILE } from "./whereabouts.ts";

/**
 * The cells whose tile moves have taken, replaced or released, or may have opened a path for. Every
 * pair that has become legal lies in one of them.
 */
export class Suspects {
  readonly cells: CellSet;
  /** Whether a tile slid into a free cell, and so may have cut a path between two that are not suspects. */
  mayHaveCut: boolean = false;
  private readonly position: Position;
  // The position as it was last seen: the size of its journal, its blockings and the tiles that it held.
  private read: int = 0;
  private blockings: int = 0;
  private readonly held: int[] = [];

  constructor(position: Position) {
    this.position = position;
    this.cells = new CellSet(position.opening.cells.length);
  }

  /** Heeds only the moves from here on, none of which may be taken back. */
  begin(): void {
    const { position, held } = this;
    this.read = position.mover.size;
    this.blockings = position.links.blockings;
    if (position.isPlain) return;
    held.length = 0;
    for (let tile = 0; tile < position.cellOfTile.length; tile++) {
      if (!position.isFree(tile)) held.push(tile);
    }
  }

  /** Adds the suspects of the moves since it was last called. */
  gather(): void {
    const { position, cells } = this;
    const { mover, links } = position;
    const mayHaveCut = links.blockings !== this.blockings;
    for (let at = this.read; at < mover.size; at++) {
      const left = mover.cells[at];
      cells.add(left);
      if (position.tileAt(left) === NO_TILE) links.addEndsThrough(left, cells);
      // Otherwise every tile came to a cell that another left.
      if (mayHaveCut) this.addTile(mover.tiles[at]);
    }
    this.read = mover.size;
    this.blockings = links.blockings;
    this.mayHaveCut = mayHaveCut;
    if (!position.isPlain) this.addReleased();
  }

  private addReleased(): void {
    const { held } = this;
    for (let at = held.length - 1; at >= 0; at--) {
      if (!this.position.isFree(held[at])) continue;
      this.addTile(held[at]);
      held[at] = held[held.length - 1];
      held.pop();
    }
  }

  private addTile(tile: int): void {
    const cell = this.position.cellOf(tile);
    if (cell !== NO_CELL) this.cells.add(cell);
  }
}
