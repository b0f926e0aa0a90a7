import { IntMap } from "../../prelude/int-map.ts";
import { Shorts } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Position } from "../rules/position.ts";
import { PositionHash } from "./position-hash.ts";

/** 32 MB of cells, and as many positions as a map holds in a few more. */
const MOST_DEAD_CELLS: int = 16_777_216;
const MOST_POSITIONS: int = 131_072;
const NOT_STORED: int = -1;

/**
 * Positions from which the board cannot be won. Each is kept whole, so that a clash of hashes can
 * cost time but never a verdict. Its tiles are counted there, and so its place in a sequence of
 * gravities is too. When the store is full it starts again, which bounds memory.
 */
export class DeadPositions {
  private readonly position: Position;
  private readonly size: int;
  private readonly hash: PositionHash;
  private readonly offsets: IntMap = new IntMap();
  /** The cells of each stored position, and then zeros. */
  private readonly store: Shorts = new Shorts();
  private used: int = 0;

  constructor(position: Position) {
    this.position = position;
    this.size = position.opening.cells.length;
    this.hash = new PositionHash(position);
  }

  /** The work done so far, in link tests or their equal. */
  work(): float {
    return this.hash.work;
  }

  hasCurrent(): boolean {
    const { store, position } = this;
    if (this.used === 0) return false;
    const offset = this.offsets.get(this.hash.current(), NOT_STORED);
    if (offset === NOT_STORED) return false;
    for (let cell = 0; cell < this.size; cell++) {
      if (store.get(offset + cell) !== position.signatureOf(cell)) return false;
    }
    return true;
  }

  addCurrent(): void {
    const { store, size, position } = this;
    if (this.used + size > MOST_DEAD_CELLS || this.offsets.size() === MOST_POSITIONS) {
      this.offsets.clear();
      for (let at = 0; at < this.used; at++) store.set(at, 0);
      this.used = 0;
    }
    const { used } = this;
    if (used + size > store.capacity()) store.grow(capacityFor(used + size));
    const { tiles } = position.roster;
    for (let at = 0; at < position.roster.size; at++) {
      const cell = position.cellOf(tiles[at]);
      store.set(used + cell, position.signatureOf(cell));
    }
    this.offsets.set(this.hash.current(), used);
    this.used += size;
  }
}

/** Counted down from the most, so that the last copy is of a store a quarter as large. */
function capacityFor(needed: int): int {
  let capacity = MOST_DEAD_CELLS;
  while (capacity >> 2 >= needed) capacity = capacity >> 2;
  return capacity;
}
