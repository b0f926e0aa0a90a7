import type { Random } from "../../core/random.ts";
import type { int } from "../../prelude/numbers.ts";
import { distanceBetween } from "../rules/grid.ts";
import { firstOf, NO_PAIR, type Pair, secondOf } from "../rules/pair.ts";
import { PairScan } from "../rules/pair-scan.ts";
import type { Position } from "../rules/position.ts";
import { NO_TILE } from "../rules/whereabouts.ts";
import type { Move } from "../types.ts";
import { Probe } from "./probe.ts";
import type { WallGuard } from "./wall-guard.ts";

/** The most matches to test in search of a move, and the fewest while such searches keep failing. */
const MOST_PATIENCE: int = 256;
const LEAST_PATIENCE: int = 12;
/** Of a kind with more tiles than this, only so many are tried at a time. */
const WINDOW: int = 10;
/** How many paths to follow through the last move's cells, and then from any tile. */
const NEAR_PROBES: int = 6;
const FAR_PROBES: int = 12;

/**
 * Deal and repair: plays one game on a shuffled board, and wherever play sticks, swaps the kinds of
 * two tiles so that a pair that is linked becomes a match.
 *
 * Paths, gravity and obstacles depend on where tiles are, never on their kinds, and a swap touches
 * only tiles that are still in play. So the moves already made stay legal, and all are a solution.
 */
export class Walk {
  readonly pairs: Pair[] = [];
  readonly solution: Move[] = [];
  private readonly position: Position;
  private readonly random: Random;
  private readonly guard: WallGuard | undefined;
  private readonly scan: PairScan;
  private readonly probe: Probe;
  /** How many links a repair compares, to take the longest. */
  private readonly choosiness: int;
  private patience: int = MOST_PATIENCE;
  private kind: int;

  constructor(position: Position, random: Random, guard: WallGuard | undefined, choosiness: int) {
    this.position = position;
    this.random = random;
    this.guard = guard;
    this.scan = new PairScan(position, "legal");
    this.probe = new Probe(position, random);
    this.choosiness = choosiness;
    this.kind = random.below(position.roster.count.length);
  }

  /** Whether it cleared the board. Only walls and obstacles can leave no two free tiles linked. */
  run(): boolean {
    const { position } = this;
    while (position.roster.size > 0) {
      let pair = this.findMove();
      if (pair === NO_PAIR) pair = this.repair();
      if (pair === NO_PAIR) return false;
      this.pairs.push(pair);
      this.solution.push(position.moveOf(pair));
      position.play(pair);
    }
    return true;
  }

  /** Goes round the kinds from where it last stopped, until it finds a move or loses patience. */
  private findMove(): Pair {
    const { position, scan } = this;
    const { byKind, start, count, matches } = position.roster;
    let left = Math.min(matches, this.patience);
    while (left > 0) {
      this.kind = this.kind + 1 === count.length ? 0 : this.kind + 1;
      const size = count[this.kind];
      if (size === 0) continue;
      const first = start[this.kind] + (size > WINDOW ? this.random.below(size - WINDOW + 1) : 0);
      const tried = Math.min(size, WINDOW);
      scan.over(byKind, first, first + tried);
      for (let pair = scan.next(); pair !== NO_PAIR; pair = scan.next()) {
        if (!this.admits(pair)) continue;
        this.patience = Math.min(MOST_PATIENCE, 2 * this.patience);
        return pair;
      }
      left -= (tried * (tried - 1)) >> 1;
    }
    // On a large board nearly every move needs a repair, and to look far for one is a waste.
    if (matches > MOST_PATIENCE) this.patience = Math.max(LEAST_PATIENCE, this.patience >> 1);
    else this.patience = MOST_PATIENCE;
    return NO_PAIR;
  }

  /** Makes a match of two linked tiles. */
  private repair(): Pair {
    const { position } = this;
    let pair = this.probeForLink();
    if (pair === NO_PAIR) pair = this.anyLink();
    if (pair === NO_PAIR || position.areCounterparts(firstOf(pair), secondOf(pair))) return pair;
    position.swapKinds(secondOf(pair), position.roster.drawTwin(firstOf(pair), this.random));
    return pair;
  }

  /**
   * Looks first for a link that the last move opened. An older one would have been a move in earlier
   * positions too, and repairs would add up to an easy board.
   */
  private probeForLink(): Pair {
    const { position, random } = this;
    const { roster } = position;
    const opened = this.cellsOpened();
    let best = NO_PAIR;
    let found = 0;
    for (let tries = 0; tries < NEAR_PROBES + FAR_PROBES && found < this.choosiness; tries++) {
      const isNear = tries < NEAR_PROBES && opened.length > 0;
      if (!isNear && opened.length > 0 && found > 0) break;
      const cell = isNear
        ? opened[tries % opened.length]
        : position.cellOf(roster.tiles[random.below(roster.size)]);
      const link = this.probe.linkAt(cell);
      if (link === NO_PAIR) continue;
      found++;
      if (best === NO_PAIR || this.lengthOf(link) > this.lengthOf(best)) best = link;
    }
    return best !== NO_PAIR && this.admits(best) ? best : NO_PAIR;
  }

  private cellsOpened(): int[] {
    const { position } = this;
    const opened: int[] = [];
    for (const cell of position.cellsTouchedSince(Math.max(0, position.mark() - 1))) {
      if (position.tileAt(cell) === NO_TILE) opened.push(cell);
    }
    return opened;
  }

  /** Tries every two free tiles. If the guard admits none that are linked, it is overruled. */
  private anyLink(): Pair {
    const { position, guard } = this;
    const { tiles, size } = position.roster;
    const first = this.random.below(size);
    const order = tiles.slice(first, size).concat(tiles.slice(0, first));
    const mates = guard === undefined ? NO_PAIR : this.admittedMates(guard, order);
    if (mates !== NO_PAIR) return mates;
    const free: int[] = [];
    for (const tile of order) {
      if (position.isFree(tile)) free.push(tile);
    }
    const scan = new PairScan(position, "all");
    scan.over(free, 0, free.length);
    for (let link = scan.next(); link !== NO_PAIR; link = scan.next()) {
      if (!position.linked(firstOf(link), secondOf(link)) || this.leavesLoneStack(link)) continue;
      if (guard !== undefined) guard.allow(position, link);
      return link;
    }
    return NO_PAIR;
  }

  private admittedMates(guard: WallGuard, tiles: readonly int[]): Pair {
    for (const tile of tiles) {
      if (!this.position.isFree(tile)) continue;
      const mates = guard.linkedMates(this.position, tile);
      if (mates !== NO_PAIR && this.position.isFree(secondOf(mates)) && this.admits(mates))
        return mates;
    }
    return NO_PAIR;
  }

  /** Whether this pair may be played. If so, it must be. */
  private admits(pair: Pair): boolean {
    const { guard } = this;
    return (
      !this.leavesLoneStack(pair) && (guard === undefined || guard.admits(this.position, pair))
    );
  }

  /** The last two tiles cannot be one on the other. */
  private leavesLoneStack(pair: Pair): boolean {
    const { position } = this;
    const { tiles, size } = position.roster;
    if (size !== 4) return false;
    for (let at = 0; at < size; at++) {
      const isLeft = tiles[at] !== firstOf(pair) && tiles[at] !== secondOf(pair);
      if (isLeft && position.beneath(tiles[at]) !== NO_TILE) return true;
    }
    return false;
  }

  private lengthOf(link: Pair): int {
    const { position } = this;
    const { a, b } = position.moveOf(link);
    return distanceBetween(position.opening, a, b);
  }
}
