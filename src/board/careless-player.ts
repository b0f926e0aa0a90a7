import type { Random } from "../core/random.ts";
import { drawLegalPair, legalPairs } from "./legal-pairs.ts";
import { MatchList } from "./match-list.ts";
import { countTurns } from "./path.ts";
import type { Position } from "./position.ts";
import { firstOf, NO_PAIR, type Pair, secondOf } from "./roster.ts";

/** Past this many matches, a position's legal pairs are estimated from as many draws. */
const COUNTED_MATCHES = 1024;
/** With more matches a tile than this, listing them costs more than it saves. */
const LISTED_MATCHES_PER_TILE = 8;

/** Plays one board again and again, picking uniformly among the legal pairs, and keeps count. */
export class CarelessPlayer {
  readonly position: Position;
  games = 0;
  wins = 0;
  /** The moves of the games that were watched, by the turns in their paths. */
  readonly movesByTurns = [0, 0, 0];
  /** The legal pairs, summed over the positions of those moves. */
  private choicesSeen = 0;
  private readonly random: Random;
  private readonly matchList: MatchList | undefined;

  constructor(position: Position, random: Random) {
    const { matches, size } = position.roster;
    this.position = position;
    this.random = random;
    if (matches <= LISTED_MATCHES_PER_TILE * size) this.matchList = new MatchList(position);
  }

  /** Plays one game, and puts the tiles back. */
  play(): void {
    const { position } = this;
    for (let pair = this.draw(); pair !== NO_PAIR; pair = this.draw()) position.play(pair);
    this.endGame();
  }

  /** As `play`, and also counts the choices and turns, which costs several times more. */
  watch(): void {
    const { position } = this;
    const { field, links, cellOf } = position;
    for (let pair = this.draw(); pair !== NO_PAIR; pair = this.draw()) {
      this.movesByTurns[countTurns(field, links, cellOf[firstOf(pair)], cellOf[secondOf(pair)])]++;
      this.choicesSeen += this.countChoices();
      position.play(pair);
    }
    this.endGame();
  }

  watchedMoves(): number {
    return this.movesByTurns[0] + this.movesByTurns[1] + this.movesByTurns[2];
  }

  /** The mean number of legal pairs in the games that were watched. */
  choices(): number {
    return this.choicesSeen / Math.max(1, this.watchedMoves());
  }

  private draw(): Pair {
    const { matchList, position, random } = this;
    return matchList === undefined ? drawLegalPair(position, random) : matchList.drawLegal(random);
  }

  private endGame(): void {
    this.games++;
    if (this.position.roster.size === 0) this.wins++;
    this.position.restart();
    this.matchList?.restart();
  }

  private countChoices(): number {
    const { position, random } = this;
    const { roster } = position;
    if (roster.matches <= COUNTED_MATCHES) return legalPairs(position).length;
    let hits = 0;
    for (let draws = 0; draws < COUNTED_MATCHES; draws++) {
      const match = roster.drawMatch(random);
      if (position.linked(firstOf(match), secondOf(match))) hits++;
    }
    return (hits * roster.matches) / COUNTED_MATCHES;
  }
}
