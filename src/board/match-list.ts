import type { Random } from "../core/random.ts";
import { GONE, type Position } from "./position.ts";
import { firstOf, NO_PAIR, type Pair, pairOf, secondOf } from "./roster.ts";

/** Every two tiles of one kind, from which to draw legal pairs with few link tests. */
export class MatchList {
  private readonly position: Position;
  private readonly matches: Pair[] = [];
  /** The matches from here on are known to have lost a tile. */
  private live: number;

  constructor(position: Position) {
    const { byKind, start, count } = position.roster;
    this.position = position;
    for (let kind = 0; kind < count.length; kind++) {
      const end = start[kind] + count[kind];
      for (let a = start[kind]; a < end; a++) {
        for (let b = a + 1; b < end; b++) this.matches.push(pairOf(byKind[a], byKind[b]));
      }
    }
    this.live = this.matches.length;
  }

  /** Call this when the tiles have been put back. */
  restart(): void {
    this.live = this.matches.length;
  }

  /** Shuffles the list only as far as its first legal pair, which is uniform among them all. */
  drawLegal(random: Random): Pair {
    const { matches, position } = this;
    const { cellOf } = position;
    for (let untried = position.roster.size === 0 ? 0 : this.live; untried > 0; ) {
      const at = random.below(untried--);
      const pair = matches[at];
      matches[at] = matches[untried];
      if (cellOf[firstOf(pair)] === GONE || cellOf[secondOf(pair)] === GONE) {
        matches[untried] = matches[--this.live];
        matches[this.live] = pair;
        continue;
      }
      matches[untried] = pair;
      if (position.linked(firstOf(pair), secondOf(pair))) return pair;
    }
    return NO_PAIR;
  }
}
