import { IntMap } from "../../../prelude/int-map.ts";
import { Shorts } from "../../../prelude/lists.ts";
import { type float, type int, stir } from "../../../prelude/numbers.ts";
import type { Position } from "../../rules/position.ts";
import { NO_TILE } from "../../rules/whereabouts.ts";
import { workOfRemembering } from "../work.ts";

const MOST_CELLS: int = 16_777_216;
const NOT_STORED: int = -1;

/**
 * The positions of a blank board that the last resort has proved lost. Of two with one hash, only
 * the later is kept, and a full store starts again: so the hash and the size decide levels too.
 */
export class LostBlanks {
  work: float = 0;
  private readonly position: Position;
  private readonly cells: int;
  private readonly offsets: IntMap = new IntMap();
  /** Which cells hold a tile in each stored position, and after them in the current one. */
  private readonly store: Shorts = new Shorts();
  private used: int = 0;

  constructor(position: Position) {
    this.position = position;
    this.cells = position.opening.cells.length;
  }

  hasCurrent(): boolean {
    if (this.used === 0) return false;
    const offset = this.offsets.get(this.copyCurrent(), NOT_STORED);
    if (offset === NOT_STORED) return false;
    for (let cell = 0; cell < this.cells; cell++) {
      if (this.store.get(offset + cell) !== this.store.get(this.used + cell)) return false;
    }
    return true;
  }

  addCurrent(): void {
    if (this.used + 2 * this.cells > MOST_CELLS) {
      this.offsets.clear();
      this.used = 0;
    }
    const needed = this.used + 2 * this.cells;
    if (needed > this.store.capacity()) this.store.grow(Math.min(4 * needed, MOST_CELLS));
    this.offsets.set(this.copyCurrent(), this.used);
    this.used += this.cells;
  }

  /** Returns a hash of the copy. */
  private copyCurrent(): int {
    let hash = 0;
    for (let cell = 0; cell < this.cells; cell++) {
      const held = this.position.tileAt(cell) === NO_TILE ? 0 : 1;
      this.store.set(this.used + cell, held);
      hash = stir(hash, held);
    }
    this.work += workOfRemembering(this.cells);
    return Math.floor(hash / 4);
  }
}
