import type { Random } from "../../core/random.ts";
import type { int } from "../../prelude/numbers.ts";
import type { WallGuard } from "../deal/wall-guard.ts";
import { NO_PAIR, type Pair, pairOf } from "../rules/pair.ts";
import type { Position } from "../rules/position.ts";

/** A sweep gives up after this many matches, so that a deal's cost grows only with its tiles. */
const PATIENCE: int = 256;
/** A kind with more tiles than this is sampled. */
const FEW_TILES: int = 8;
const SAMPLES: int = 32;

/** Goes round the kinds in search of legal pairs, each time from where it stopped. */
export class Sweep {
  private readonly position: Position;
  private readonly random: Random;
  private readonly guard: WallGuard | undefined;
  private kind: int = 0;

  constructor(position: Position, random: Random, guard: WallGuard | undefined) {
    this.position = position;
    this.random = random;
    this.guard = guard;
  }

  /** The next legal pair that the guard admits, or `NO_PAIR`. */
  find(): Pair {
    const { position } = this;
    const { byKind, start, count, matches } = position.roster;
    let left = Math.min(matches, PATIENCE);
    while (left > 0) {
      this.kind = this.kind + 1 === count.length ? 0 : this.kind + 1;
      const size = count[this.kind];
      if (size > FEW_TILES) {
        const sampled = this.sample(start[this.kind], size);
        if (sampled !== NO_PAIR) return sampled;
        left -= SAMPLES;
        continue;
      }
      const end = start[this.kind] + size;
      for (let a = end - size; a < end - 1; a++) {
        for (let b = a + 1; b < end; b++) {
          left--;
          if (!position.linked(byKind[a], byKind[b])) continue;
          const pair = pairOf(byKind[a], byKind[b]);
          if (this.admits(pair)) return pair;
        }
      }
    }
    return NO_PAIR;
  }

  /** Whether the guard, if there is one, lets this pair be played. If so, it must be. */
  admits(pair: Pair): boolean {
    const { guard } = this;
    return guard === undefined || guard.admits(this.position, pair);
  }

  private sample(first: int, size: int): Pair {
    const { position, random } = this;
    const { roster } = position;
    for (let tries = 0; tries < SAMPLES; tries++) {
      const tile = roster.byKind[first + random.below(size)];
      const twin = roster.drawTwin(tile, random);
      if (position.linked(tile, twin) && this.admits(pairOf(tile, twin))) return pairOf(tile, twin);
    }
    return NO_PAIR;
  }
}
