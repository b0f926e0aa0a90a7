import { type int, MOST_INT } from "../../prelude/numbers.ts";
import { NO_CELL } from "./grid.ts";
import { NO_PAIR, type Pair, pairOf } from "./pair.ts";
import type { Position } from "./position.ts";

/**
 * The loop over pairs. It goes through every two of some tiles that are in play, and tests no further
 * than it is asked to, since a large board has millions.
 *
 *     scan.overKind(kind);
 *     for (let pair = scan.next(); pair !== NO_PAIR; pair = scan.next()) …
 */
export class PairScan {
  private readonly position: Position;
  private readonly isLegalOnly: boolean;
  private tiles: readonly int[];
  // The places of the last pair, and the place after the last tile.
  private first: int = 0;
  private second: int = 0;
  private end: int = 0;
  private nextKind: int = MOST_INT;

  constructor(position: Position, wanted: "legal" | "all") {
    this.position = position;
    this.isLegalOnly = wanted === "legal";
    this.tiles = position.roster.byKind;
  }

  /** Starts again, with the tiles from place `first` up to `end`. They must stay in their places. */
  over(tiles: readonly int[], first: int, end: int): void {
    this.tiles = tiles;
    this.first = first;
    this.second = first;
    this.end = end;
    this.nextKind = MOST_INT;
  }

  overKind(kind: int): void {
    const { byKind, start, count } = this.position.roster;
    this.over(byKind, start[kind], start[kind] + count[kind]);
  }

  /** Starts again, with each kind in turn. */
  overAll(): void {
    this.over(this.position.roster.byKind, 0, 0);
    this.nextKind = 0;
  }

  /** `NO_PAIR` when there are no more, after which the scan must be started again. */
  next(): Pair {
    const { position, isLegalOnly, tiles } = this;
    const { cellOfTile } = position;
    const { start, count } = position.roster;
    let first = this.first;
    let tested = this.second;
    let end = this.end;
    for (let kind = this.nextKind; ; kind++) {
      for (; first < end - 1; first++) {
        const a = tiles[first];
        for (let second = tested + 1; second < end && cellOfTile[a] !== NO_CELL; second++) {
          const b = tiles[second];
          if (cellOfTile[b] === NO_CELL || (isLegalOnly && !position.isLegal(a, b))) continue;
          this.first = first;
          this.second = second;
          this.end = end;
          this.nextKind = kind;
          return pairOf(a, b);
        }
        tested = first + 1;
      }
      if (kind >= count.length) return NO_PAIR;
      first = start[kind];
      tested = first;
      end = first + count[kind];
    }
  }
}
