import { Random } from "../../core/random.ts";
import { floats } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Position } from "../rules/position.ts";

const HASHES: int = 1_073_741_789;
/** Small enough that a sum of keys times signatures is exact in a `float`. */
const KEYS: int = 4_194_304;

/** Hashes a position as it stands: each cell's signature times a random key, summed. */
export class PositionHash {
  /** The work done so far, in link tests or their equal. */
  work: float = 0;
  private readonly position: Position;
  private readonly keys: float[];

  constructor(position: Position) {
    const random = new Random("", "keys");
    const keys = floats(position.opening.cells.length, 0);
    for (let cell = 0; cell < keys.length; cell++) keys[cell] = random.below(KEYS);
    this.position = position;
    this.keys = keys;
  }

  /** Goes by the tiles in play, which are few where most dead ends lie. */
  current(): int {
    const { position, keys } = this;
    const { tiles, size } = position.roster;
    let sum: float = 0;
    for (let at = 0; at < size; at++) {
      const cell = position.cellOf(tiles[at]);
      sum += keys[cell] * position.signatureOf(cell);
    }
    this.work += keys.length >> 2;
    const wraps: float = Math.floor(sum / HASHES);
    return Math.floor(sum - wraps * HASHES);
  }
}
