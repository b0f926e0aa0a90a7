import type { Random } from "../../core/random.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { drawLegalPair } from "../rules/legal-pairs.ts";
import { firstOf, NO_PAIR, type Pair, secondOf } from "../rules/pair.ts";
import type { Position } from "../rules/position.ts";
import type { Move } from "../types.ts";
import { MatchList } from "./match-list.ts";
import { Nearness } from "./nearness.ts";
import { PairLedger } from "./pair-ledger.ts";
import { type Player, Tally } from "./tally.ts";

/** Past this many matches, a position's legal pairs are estimated from as many draws. */
const COUNTED_MATCHES: int = 1024;
/** With more matches a tile than this, listing them costs more than it saves. */
const LISTED_MATCHES_PER_TILE: int = 8;

/**
 * Plays one board again and again, picking uniformly among the legal pairs. Its draws decide ratings
 * and tuned levels, and so may not change.
 */
export class CarelessPlayer implements Player {
  readonly position: Position;
  readonly tally: Tally = new Tally();
  private readonly random: Random;
  private readonly matchList: MatchList | undefined;
  /** Counts the choices. It is made when a game is first watched. */
  private ledger: PairLedger | undefined = undefined;

  constructor(position: Position, random: Random) {
    const { matches, size } = position.roster;
    this.position = position;
    this.random = random;
    this.matchList =
      matches <= LISTED_MATCHES_PER_TILE * size ? new MatchList(position) : undefined;
  }

  /** Plays one game, and puts the tiles back. */
  play(): void {
    for (let pair = this.draw(); pair !== NO_PAIR; pair = this.draw()) this.position.play(pair);
    this.endGame();
  }

  /** As `play`, and gives the game's moves if it was won, or else none. */
  playForSolution(): Move[] {
    const { position } = this;
    const moves: Move[] = [];
    for (let pair = this.draw(); pair !== NO_PAIR; pair = this.draw()) {
      moves.push(position.moveOf(pair));
      position.play(pair);
    }
    if (position.roster.size > 0) moves.length = 0;
    this.endGame();
    return moves;
  }

  /** As `play`, and also counts the choices and turns, which costs several times more. */
  watch(): void {
    const { position } = this;
    const ledger = this.ledger ?? new PairLedger(position, new Nearness(position.opening));
    this.ledger = ledger;
    ledger.restart();
    for (let pair = this.draw(); pair !== NO_PAIR; pair = this.draw()) {
      this.tally.countMove(position.turnsOf(pair), this.countChoices(ledger));
      position.play(pair);
    }
    this.endGame();
  }

  private draw(): Pair {
    const { matchList, position, random } = this;
    return matchList === undefined ? drawLegalPair(position, random) : matchList.drawLegal(random);
  }

  private endGame(): void {
    const { matchList, position } = this;
    this.tally.countGame(position.roster.size === 0);
    position.restart();
    if (matchList !== undefined) matchList.restart();
  }

  private countChoices(ledger: PairLedger): float {
    const { position, random } = this;
    const { roster } = position;
    if (roster.matches <= COUNTED_MATCHES) {
      ledger.update();
      return ledger.weights.size;
    }
    let hits: float = 0;
    for (let draws = 0; draws < COUNTED_MATCHES; draws++) {
      const match = roster.drawMatch(random);
      if (position.isLegal(firstOf(match), secondOf(match))) hits += 1;
    }
    return (hits * roster.matches) / COUNTED_MATCHES;
  }
}
