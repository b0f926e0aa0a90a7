import { NO_TILE, type Position } from "../position.ts";

/** 32 MB of cells, and as many positions as a Map holds in a few more. */
const MAX_CELLS = 1 << 24;
const MAX_POSITIONS = 1 << 17;

/**
 * Positions from which the board cannot be won. Each is kept whole, so that a clash of hashes can
 * cost time but never a verdict. When the store is full it starts again, which bounds memory.
 */
export class DeadPositions {
  private readonly position: Position;
  private readonly offsets = new Map<number, number>();
  /** The kinds in the cells of each stored position, and after them those of the current one. */
  private store: Uint16Array;
  private used = 0;

  constructor(position: Position) {
    this.position = position;
    this.store = new Uint16Array(position.tileAt.length);
  }

  hasCurrent(): boolean {
    if (this.used === 0) return false;
    const offset = this.offsets.get(this.copyCurrent());
    if (offset === undefined) return false;
    const { store, used } = this;
    for (let cell = 0; cell < this.position.tileAt.length; cell++) {
      if (store[offset + cell] !== store[used + cell]) return false;
    }
    return true;
  }

  addCurrent(): void {
    const size = this.position.tileAt.length;
    if (this.used + 2 * size > MAX_CELLS || this.offsets.size === MAX_POSITIONS) {
      this.offsets.clear();
      this.used = 0;
    }
    if (this.used + 2 * size > this.store.length) {
      const larger = new Uint16Array(Math.min(4 * this.store.length, MAX_CELLS));
      larger.set(this.store);
      this.store = larger;
    }
    this.offsets.set(this.copyCurrent(), this.used);
    this.used += size;
  }

  /** Returns a hash of the copy, small enough for engines to keep unboxed. */
  private copyCurrent(): number {
    const { store, used, position } = this;
    const { tileAt, roster } = position;
    let hash = 0;
    for (let cell = 0; cell < tileAt.length; cell++) {
      const value = tileAt[cell] === NO_TILE ? 0 : roster.kindOf[tileAt[cell]] + 1;
      store[used + cell] = value;
      hash = Math.imul(hash + value, 0x9e3779b1) ^ (hash >>> 15);
    }
    position.work += tileAt.length >> 2;
    return hash >> 2;
  }
}
