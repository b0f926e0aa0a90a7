import type { Random } from "../../core/random.ts";
import type { int } from "../../prelude/numbers.ts";
import type { Dealt } from "../generator-2/tiles.ts";
import type { Grid } from "../rules/grid.ts";
import { drawLegalPair } from "../rules/legal-pairs.ts";
import { firstOf, NO_PAIR, type Pair, pairOf, secondOf } from "../rules/pair.ts";
import { Position } from "../rules/position.ts";
import { movesOf } from "../rules/referee.ts";
import { playSafeMoves } from "../rules/safe-moves.ts";

/**
 * One game, in which two tiles are swapped wherever play sticks. Paths, gravity and obstacles never
 * depend on kinds, so the swaps could all have been made before the first move, and then the game
 * is a solution. Unlike a dealer's walk it swaps only when it must.
 */
export class Mending {
  readonly position: Position;
  swaps: int = 0;
  private readonly random: Random;
  private readonly line: Pair[] = [];

  constructor(grid: Grid, random: Random) {
    this.position = new Position(grid);
    this.random = random;
  }

  /** Plays at random, and tells whether that cleared the board within so many swaps. */
  wander(mostSwaps: int): boolean {
    const { position } = this;
    while (true) {
      if (position.movesKeep) playSafeMoves(position, this.line);
      if (position.roster.size === 0) return true;
      let pair = drawLegalPair(position, this.random);
      if (pair === NO_PAIR && this.swaps < mostSwaps) pair = this.someLink();
      if (pair === NO_PAIR) return false;
      this.force(pair);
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

  private force(pair: Pair): void {
    const { position } = this;
    if (!position.areCounterparts(firstOf(pair), secondOf(pair))) {
      position.swapKinds(secondOf(pair), this.counterpartOf(firstOf(pair)));
      this.swaps++;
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
