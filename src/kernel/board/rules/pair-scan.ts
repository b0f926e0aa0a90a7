import type { int } from "../../prelude/numbers.ts";
import { NO_PAIR, type Pair, pairOf } from "./pair.ts";
import type { Roster } from "./roster.ts";

/** Says which two tiles of a kind may go together. A position is one. */
export interface PairRule {
  isLegal(a: int, b: int): boolean;
}

/**
 * The one loop over pairs. It goes through every two of some tiles, stops at each pair that its rule
 * allows, and tests no further until it is asked, since a large board has millions.
 *
 *     scan.overKind(roster, kind);
 *     for (let pair = scan.next(); pair !== NO_PAIR; pair = scan.next()) …
 */
export class PairScan {
  private readonly rule: PairRule;
  private tiles: readonly int[] = [];
  // The places of the pair that was tested last, and the place after the last tile.
  private first: int = 0;
  private second: int = 0;
  private end: int = 0;

  constructor(rule: PairRule) {
    this.rule = rule;
  }

  /** Starts again, with the tiles from place `first` up to `end`. They must stay in their places. */
  over(tiles: readonly int[], first: int, end: int): void {
    this.tiles = tiles;
    this.first = first;
    this.second = first;
    this.end = end;
  }

  overKind(roster: Roster, kind: int): void {
    const first = roster.start[kind];
    this.over(roster.byKind, first, first + roster.count[kind]);
  }

  /** `NO_PAIR` when there are no more, after which the scan must be started again. */
  next(): Pair {
    const { rule, tiles, end } = this;
    let tested = this.second;
    for (let first = this.first; first < end - 1; first++) {
      const tile = tiles[first];
      for (let second = tested + 1; second < end; second++) {
        if (!rule.isLegal(tile, tiles[second])) continue;
        this.first = first;
        this.second = second;
        return pairOf(tile, tiles[second]);
      }
      tested = first + 1;
    }
    return NO_PAIR;
  }
}
