import type { Random } from "../../core/random.ts";
import type { int } from "../../prelude/numbers.ts";
import { firstOf, NO_PAIR, type Pair, secondOf } from "../rules/pair.ts";
import { PairScan } from "../rules/pair-scan.ts";
import type { Position } from "../rules/position.ts";

/** Every two tiles of one kind, from which to draw legal pairs with few link tests. */
export class MatchList {
  private readonly position: Position;
  private readonly matches: Pair[] = [];
  /** The matches from here on are known to have lost a tile. */
  private live: int;

  constructor(position: Position) {
    const scan = new PairScan(position, "all");
    this.position = position;
    for (let kind = 0; kind < position.roster.count.length; kind++) {
      scan.overKind(kind);
      for (let pair = scan.next(); pair !== NO_PAIR; pair = scan.next()) this.matches.push(pair);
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
    if (position.roster.size === 0) return NO_PAIR;
    let legal = NO_PAIR;
    let tests = 0;
    for (let last = this.live - 1; last >= 0; last--) {
      const at = random.below(last + 1);
      const pair = matches[at];
      const a = firstOf(pair);
      const b = secondOf(pair);
      matches[at] = matches[last];
      if (!position.isInPlay(a) || !position.isInPlay(b)) {
        this.live--;
        matches[last] = matches[this.live];
        matches[this.live] = pair;
        continue;
      }
      matches[last] = pair;
      tests++;
      if (!position.areLegalTwins(a, b)) continue;
      legal = pair;
      break;
    }
    position.linkTests += tests;
    return legal;
  }
}
