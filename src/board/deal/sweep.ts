import type { Random } from "../../core/random.ts";
import type { Position } from "../position.ts";
import { NO_PAIR, type Pair, pairOf } from "../roster.ts";

/** A sweep gives up after this many matches, so that a deal's cost grows only with its tiles. */
const PATIENCE = 256;
/** A kind with more tiles than this is sampled. */
const FEW_TILES = 8;
const SAMPLES = 32;

/** Goes round the kinds in search of legal pairs, each time from where it stopped. */
export class Sweep {
  private readonly position: Position;
  private readonly random: Random;
  private kind = 0;

  constructor(position: Position, random: Random) {
    this.position = position;
    this.random = random;
  }

  /** The next legal pair that `wants` accepts, or `NO_PAIR`. */
  find(wants: (pair: Pair) => boolean): Pair {
    const { position, random } = this;
    const { byKind, start, count, matches } = position.roster;
    for (let left = Math.min(matches, PATIENCE); left > 0; ) {
      this.kind = this.kind + 1 === count.length ? 0 : this.kind + 1;
      const first = start[this.kind];
      const size = count[this.kind];
      if (size <= FEW_TILES) {
        for (let a = first; a < first + size - 1; a++) {
          for (let b = a + 1; b < first + size; b++, left--) {
            if (!position.linked(byKind[a], byKind[b])) continue;
            const pair = pairOf(byKind[a], byKind[b]);
            if (wants(pair)) return pair;
          }
        }
        continue;
      }
      for (let sample = 0; sample < SAMPLES; sample++, left--) {
        const tile = byKind[first + random.below(size)];
        const twin = position.roster.drawTwin(tile, random);
        if (position.linked(tile, twin) && wants(pairOf(tile, twin))) return pairOf(tile, twin);
      }
    }
    return NO_PAIR;
  }
}
