import type { Random } from "../../../core/random.ts";
import { type int, quotient } from "../../../prelude/numbers.ts";
import type { Grid } from "../../rules/grid.ts";
import { NO_PAIR, type Pair, pairOf } from "../../rules/pair.ts";
import { PairScan } from "../../rules/pair-scan.ts";
import { Position } from "../../rules/position.ts";
import { NO_TILE } from "../../rules/whereabouts.ts";
import type { Move } from "../../types.ts";
import type { WallGuard } from "../wall-guard.ts";

/** How many rows and columns away to look for a tile's partner, before looking everywhere. */
const REACH: int = 7;
/** How near to the last move a new link is likely to begin, and how many tiles there to try. */
const NEAR: int = 1;
const ANCHORS: int = 4;

/** The most pairs to draw in search of a move. With `FEW_TILES` or fewer, all are tried instead. */
const MOST_DRAWS: int = 256;
const DRAWS_AT_ONCE: int = 32;
const FEW_TILES: int = 8;

/** Plays one game on a blank board, whose tiles are all alike, so that any link is a move. */
export class BlankWalk {
  readonly position: Position;
  readonly solution: Move[] = [];
  private readonly random: Random;
  private readonly guard: WallGuard | undefined;
  private lastPair: Pair = NO_PAIR;
  /** The position's mark before the last move. */
  private lastMark: int = 0;

  constructor(blank: Grid, random: Random, guard: WallGuard | undefined) {
    this.position = new Position(blank);
    this.random = random;
    this.guard = guard;
  }

  /** Whether it cleared the board. It fails only where walls leave no two tiles linked. */
  run(): boolean {
    const { position } = this;
    while (position.roster.size > 0) {
      let pair = position.roster.size > FEW_TILES ? this.drawnLink() : this.firstLink();
      if (pair === NO_PAIR) pair = this.newLink();
      if (pair === NO_PAIR) pair = this.admittedLink();
      if (pair === NO_PAIR) pair = this.anyLink();
      if (pair === NO_PAIR) return false;
      this.solution.push(position.moveOf(pair));
      this.lastPair = pair;
      this.lastMark = position.mark();
      position.play(pair);
    }
    return true;
  }

  /** Whether the guard, if there is one, lets this pair be played. If so, it must be. */
  private admits(pair: Pair): boolean {
    const { guard } = this;
    return guard === undefined || guard.admits(this.position, pair);
  }

  private drawnLink(): Pair {
    const { position, random } = this;
    const { roster } = position;
    const rounds = Math.ceil(Math.min(roster.matches, MOST_DRAWS) / DRAWS_AT_ONCE);
    for (let draws = 0; draws < rounds * DRAWS_AT_ONCE; draws++) {
      const tile = roster.byKind[random.below(roster.size)];
      const twin = roster.drawTwin(tile, random);
      if (position.linked(tile, twin) && this.admits(pairOf(tile, twin))) return pairOf(tile, twin);
    }
    return NO_PAIR;
  }

  private firstLink(): Pair {
    const scan = new PairScan(this.position, "legal");
    scan.overKind(0);
    for (let pair = scan.next(); pair !== NO_PAIR; pair = scan.next()) {
      if (this.admits(pair)) return pair;
    }
    return NO_PAIR;
  }

  /** A link that the last move opened. */
  private newLink(): Pair {
    const { position, random, lastPair } = this;
    if (lastPair === NO_PAIR) return NO_PAIR;
    const { a, b } = this.solution[this.solution.length - 1];
    const anchors = this.tilesAround(a, NEAR).concat(this.tilesAround(b, NEAR));
    random.shuffle(anchors);
    for (let at = 0; at < anchors.length && at < ANCHORS; at++) {
      const anchor = anchors[at];
      const partners = this.linkedAround(anchor);
      const opened: int[] = [];
      position.rewind(this.lastMark);
      for (const partner of partners) {
        if (!position.linked(anchor, partner)) opened.push(partner);
      }
      position.play(lastPair);
      if (opened.length === 0) continue;
      const link = pairOf(anchor, opened[random.below(opened.length)]);
      if (this.admits(link)) return link;
    }
    return NO_PAIR;
  }

  /** From a random tile on, tries a link from each to a tile nearby, and then to its mate. */
  private admittedLink(): Pair {
    const { position, random, guard } = this;
    const { roster } = position;
    const first = random.below(roster.size);
    for (let at = 0; at < roster.size; at++) {
      const tile = roster.tiles[(first + at) % roster.size];
      const partners = this.linkedAround(tile);
      if (partners.length > 0) {
        const near = pairOf(tile, partners[random.below(partners.length)]);
        if (this.admits(near)) return near;
      }
      if (guard === undefined) continue;
      const mates = guard.linkedMates(position, tile);
      if (mates !== NO_PAIR && this.admits(mates)) return mates;
    }
    return NO_PAIR;
  }

  /** Any two tiles that are linked, however far apart, and whatever the guard thinks of them. */
  private anyLink(): Pair {
    const { position, guard } = this;
    const { tiles, size } = position.roster;
    const first = this.random.below(size);
    for (let at = 0; at < size; at++) {
      const tile = tiles[(first + at) % size];
      for (let place = 0; place < size; place++) {
        if (tiles[place] === tile || !position.linked(tile, tiles[place])) continue;
        const link = pairOf(tile, tiles[place]);
        if (guard !== undefined) guard.allow(position, link);
        return link;
      }
    }
    return NO_PAIR;
  }

  private linkedAround(tile: int): int[] {
    const { position } = this;
    const linked: int[] = [];
    for (const other of this.tilesAround(position.cellOf(tile), REACH)) {
      if (other !== tile && position.linked(tile, other)) linked.push(other);
    }
    return linked;
  }

  private tilesAround(centre: int, reach: int): int[] {
    const { position } = this;
    const { rows, cols } = position.opening;
    const lastRow = Math.min(rows - 1, quotient(centre, cols) + reach);
    const firstCol = Math.max(0, (centre % cols) - reach);
    const lastCol = Math.min(cols - 1, (centre % cols) + reach);
    const tiles: int[] = [];
    for (let row = Math.max(0, quotient(centre, cols) - reach); row <= lastRow; row++) {
      for (let col = firstCol; col <= lastCol; col++) {
        const tile = position.tileAt(row * cols + col);
        if (tile !== NO_TILE) tiles.push(tile);
      }
    }
    return tiles;
  }
}
