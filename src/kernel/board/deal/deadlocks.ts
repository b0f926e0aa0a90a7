import type { int } from "../../prelude/numbers.ts";
import { LooseGame } from "../rules/loose-game.ts";
import { firstOf, type Pair, type PairStack, secondOf } from "../rules/pair.ts";
import type { Position } from "../rules/position.ts";

/** A loose game that frees this many tiles at one go seldom sticks later. */
const BREAKTHROUGH: int = 12;

/**
 * Tells whether the loose game is lost at each step of a retreat from a dead end. The answers are
 * those of a fresh game at each step, and come from far fewer link tests.
 *
 * Most steps leave the deadlock as it was. That shows in one generous game, begun at the dead end, in
 * which every tile that comes back is freed for nothing: if even that sticks, a fresh one would.
 */
export class Deadlocks {
  private readonly position: Position;
  private readonly game: LooseGame;
  private isGenerous: boolean = false;
  /** The line of the last game that was won. Most of it wins in the positions nearby. */
  private lastWin: int[] = [];

  constructor(position: Position, ruledOut: PairStack) {
    this.position = position;
    this.game = new LooseGame(position, ruledOut);
  }

  beginRetreat(mayLink: readonly boolean[]): void {
    this.game.begin(mayLink);
    this.isGenerous = true;
  }

  /** Call this for each move that has been taken back. */
  noteReturn(pair: Pair): void {
    if (!this.isGenerous) return;
    this.game.grant(firstOf(pair));
    this.game.grant(secondOf(pair));
  }

  isDeadlocked(mayLink: readonly boolean[]): boolean {
    const { game } = this;
    const { size } = this.position.roster;
    if (this.isGenerous && !game.frees(Math.min(size, game.freed + BREAKTHROUGH))) return true;
    this.isGenerous = false;
    game.begin(mayLink);
    if (!game.frees(Math.min(size, BREAKTHROUGH))) return true;
    game.follow(this.lastWin);
    if (!game.frees(size)) return true;
    this.lastWin = game.line;
    return false;
  }
}
