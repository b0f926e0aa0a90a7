import type { Random } from "../../../core/random.ts";
import type { int } from "../../../prelude/numbers.ts";
import type { Dealt } from "../../deal/tiles.ts";
import type { Grid } from "../../rules/grid.ts";
import { drawLegalPair } from "../../rules/legal-pairs.ts";
import { firstOf, NO_PAIR, type Pair, pairOf, secondOf } from "../../rules/pair.ts";
import { Position } from "../../rules/position.ts";
import { movesOf } from "../../rules/referee.ts";
import { playSafeMoves } from "../../rules/safe-moves.ts";

/**
 * One game, in which two tiles are swapped wherever play sticks. Paths, gravity and obstacles never
 * depend on kinds, so the swaps could all have been made before the first move, and then the game
 * is a solution. Unlike a dealer's walk it swaps only when it must.
 */
export class Mending {
  readonly position: Position;
  private swaps: int = 0;
  private readonly random: Random;
  private readonly line: Pair[] = [];

  constructor(grid: Grid, random: Random) {
    this.position = new Position(grid);
    this.random = random;
  }

  /**
   * Plays at random, and tells whether that cleared the board within so many swaps.
   *
   * @param pains How many swaps to compare wherever play sticks, and how often to seek a longer way
   * on from the best of them.
   */
  wander(mostSwaps: int, pains: int): boolean {
    while (true) {
      this.playFar(pains);
      if (this.position.roster.size === 0) return true;
      if (this.swaps >= mostSwaps || !this.swapWell(pains)) return false;
    }
  }

  /** Plays pairs that would clear the board, if only their kinds matched. */
  follow(pairs: readonly Pair[]): void {
    for (const pair of pairs) this.force(pair);
  }

  /** The board with every swap made, once it has been cleared. */
  outcome(): Dealt {
    const { position } = this;
    position.rewind(0);
    return { grid: position.grid(), solution: movesOf(position, this.line) };
  }

  /** Makes the swap, of some that are tried, after which play goes furthest. False if there is none. */
  private swapWell(rivals: int): boolean {
    const { position, line } = this;
    const mark = line.length;
    let bestSwap = NO_PAIR;
    let bestLink = NO_PAIR;
    let furthest = 0;
    for (let tried = 0; tried <= rivals; tried++) {
      const link = this.someLink();
      if (link === NO_PAIR) return false;
      const swap = pairOf(secondOf(link), this.counterpartOf(firstOf(link)));
      let reach = 1;
      if (rivals > 0) {
        position.swapKinds(firstOf(swap), secondOf(swap));
        this.playOn();
        reach = line.length;
        this.backTo(mark);
        position.swapKinds(firstOf(swap), secondOf(swap));
      }
      if (reach <= furthest) continue;
      furthest = reach;
      bestSwap = swap;
      bestLink = link;
    }
    position.swapKinds(firstOf(bestSwap), secondOf(bestSwap));
    this.swaps++;
    this.force(bestLink);
    return true;
  }

  /** Plays until stuck, then again from random moves of the longest way so far, and takes that. */
  private playFar(retries: int): void {
    const { position, line } = this;
    const first = line.length;
    this.playOn();
    for (let left = retries; left > 0 && position.roster.size > 0 && line.length > first; left--) {
      const cut = first + this.random.below(line.length - first);
      const rest = line.slice(cut);
      this.backTo(cut);
      this.playOn();
      if (line.length >= cut + rest.length) continue;
      this.backTo(cut);
      this.follow(rest);
    }
  }

  private playOn(): void {
    const { position } = this;
    while (true) {
      if (position.movesKeep) playSafeMoves(position, this.line);
      const pair = drawLegalPair(position, this.random);
      if (pair === NO_PAIR) return;
      this.force(pair);
    }
  }

  private backTo(mark: int): void {
    this.position.rewind(mark);
    this.line.length = mark;
  }

  private force(pair: Pair): void {
    const { position } = this;
    if (!position.areCounterparts(firstOf(pair), secondOf(pair))) {
      position.swapKinds(secondOf(pair), this.counterpartOf(firstOf(pair)));
    }
    position.play(pair);
    this.line.push(pair);
  }

  /** One that no obstacle holds, if there is one, so that the player sees the swap. */
  private counterpartOf(tile: int): int {
    const { position } = this;
    const { byKind, start, count, kindOf } = position.roster;
    const kind = kindOf[tile];
    const offset = this.random.below(count[kind]);
    let held = tile;
    for (let at = 0; at < count[kind]; at++) {
      const other = byKind[start[kind] + ((offset + at) % count[kind])];
      if (other === tile || !position.areCounterparts(tile, other)) continue;
      if (position.isFree(other)) return other;
      held = other;
    }
    return held;
  }

  /** Two free tiles that a path joins, or `NO_PAIR`. */
  private someLink(): Pair {
    const { position } = this;
    const free: int[] = [];
    for (const tile of position.roster.tiles.slice(0, position.roster.size)) {
      if (position.isFree(tile)) free.push(tile);
    }
    this.random.shuffle(free);
    for (let a = 0; a < free.length; a++) {
      for (let b = a + 1; b < free.length; b++) {
        if (position.linked(free[a], free[b])) return pairOf(free[a], free[b]);
      }
    }
    return NO_PAIR;
  }
}
