import type { Random } from "../../core/random.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import type { Deal } from "../deal/deal.ts";
import type { WallGuard } from "../deal/wall-guard.ts";
import { EMPTY, type Grid } from "../rules/grid.ts";
import { firstOf, NO_PAIR, type Pair, pairOf, secondOf } from "../rules/pair.ts";
import { Position } from "../rules/position.ts";
import { NO_TILE } from "../rules/whereabouts.ts";
import type { Move } from "../types.ts";
import { Sweep } from "./sweep.ts";

/** How many rows and columns away to look for a tile's partner, before looking everywhere. */
const REACH: int = 7;
/** How near to the last move a new link is likely to begin, and how many tiles there to try. */
const NEAR: int = 1;
const ANCHORS: int = 4;

/**
 * Deal and repair: plays a shuffled board, and wherever play sticks, swaps the kinds of two tiles
 * so that a pair that is linked becomes a match.
 *
 * Paths and gravity depend on where tiles are, never on their kinds, and a swap touches only tiles
 * that are still in play. So the moves already made stay legal, and all of them are a solution.
 */
export class DealAndRepair {
  readonly position: Position;
  private readonly random: Random;
  private readonly guard: WallGuard | undefined;
  private readonly sweep: Sweep;
  private readonly solution: Move[] = [];
  private lastPair: Pair = NO_PAIR;
  /** The position's mark before the last move. */
  private lastMark: int = 0;

  constructor(shuffled: Grid, random: Random, guard: WallGuard | undefined) {
    this.position = new Position(shuffled);
    this.random = random;
    this.guard = guard;
    this.sweep = new Sweep(this.position, random, guard);
  }

  /** Fails only where walls leave no two tiles linked. */
  run(): Deal | undefined {
    const { position } = this;
    while (position.roster.size > 0) {
      let pair = this.sweep.find();
      if (pair === NO_PAIR) pair = this.repair();
      if (pair === NO_PAIR) return undefined;
      this.solution.push(position.moveOf(pair));
      this.lastPair = pair;
      this.lastMark = position.mark();
      position.play(pair);
    }
    const cells = position.opening.cells.slice();
    let tile = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] <= EMPTY) continue;
      cells[cell] = position.kindValueOf(tile);
      tile++;
    }
    return { cells, solution: this.solution };
  }

  /** Makes a match of two linked tiles. */
  private repair(): Pair {
    const { position } = this;
    let pair = this.newLink();
    if (pair === NO_PAIR) pair = this.admittedLink();
    if (pair === NO_PAIR) pair = this.anyLink();
    if (pair === NO_PAIR || position.mayPair(firstOf(pair), secondOf(pair))) return pair;
    position.swapKinds(secondOf(pair), position.roster.drawTwin(firstOf(pair), this.random));
    return pair;
  }

  /**
   * A link that the last move opened. An older one would have been a move in earlier positions
   * too, and repairs would add up to an easy board.
   */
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
      if (this.sweep.admits(link)) return link;
    }
    return NO_PAIR;
  }

  /** From a random tile on, tries a link from each to a tile nearby, and then to its mate. */
  private admittedLink(): Pair {
    const { position, random, guard, sweep } = this;
    const { roster } = position;
    const first = random.below(roster.size);
    for (let at = 0; at < roster.size; at++) {
      const tile = roster.tiles[(first + at) % roster.size];
      const partners = this.linkedAround(tile);
      if (partners.length > 0) {
        const near = pairOf(tile, partners[random.below(partners.length)]);
        if (sweep.admits(near)) return near;
      }
      if (guard === undefined) continue;
      const mates = guard.linkedMates(position, tile);
      if (mates !== NO_PAIR && sweep.admits(mates)) return mates;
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
