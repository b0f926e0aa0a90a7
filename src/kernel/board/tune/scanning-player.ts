import type { Random } from "../../core/random.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { countTiles } from "../rules/grid.ts";
import { firstOf, secondOf } from "../rules/pair.ts";
import type { Position } from "../rules/position.ts";
import { NO_TILE } from "../rules/whereabouts.ts";
import type { Rating } from "../types.ts";
import { NEAREST_WEIGHT, Nearness } from "./nearness.ts";
import { PairLedger } from "./pair-ledger.ts";
import { PairSample } from "./pair-sample.ts";
import { type Player, rounded, Tally } from "./tally.ts";

/** Past this many matches, a position is judged by a sample. The weights of so many fit an `int`. */
const LISTED_MATCHES: int = 2048;

/**
 * A model of a person, who spends time looking for a pair and sees near pairs first. A legal pair's
 * weight is 1 over the rows and columns between its cells. The player picks one by weight, at a cost
 * in looks of the tiles in view over the sum of the weights.
 */
export class ScanningPlayer implements Player {
  readonly position: Position;
  readonly tally: Tally = new Tally();
  private readonly random: Random;
  private readonly ledger: PairLedger;
  private readonly sample: PairSample;

  constructor(position: Position, random: Random) {
    const nearness = new Nearness(position.opening);
    this.position = position;
    this.random = random;
    this.ledger = new PairLedger(position, nearness);
    this.sample = new PairSample(position, nearness, random);
  }

  watch(): void {
    const { position, tally, random, ledger, sample } = this;
    const { weights } = ledger;
    this.putBack();
    let inView = countTiles(position.opening.cells);
    let looks: float = 0;
    while (true) {
      const isReused = sample.reuse();
      const isSampled = isReused || position.roster.matches > LISTED_MATCHES;
      if (!isSampled) ledger.update();
      else if (!isReused) sample.renew();
      const choices: float = isSampled ? sample.choices : weights.size;
      if (choices === 0) break;
      looks += inView / ((isSampled ? sample.weight : weights.total) / NEAREST_WEIGHT);
      const pair = isSampled ? sample.pick() : weights.pick(random);
      tally.countMove(position.turnsOf(pair), choices);
      if (position.beneath(firstOf(pair)) === NO_TILE) inView--;
      if (position.beneath(secondOf(pair)) === NO_TILE) inView--;
      position.play(pair);
    }
    tally.countEffort(looks / Math.max(1, position.mark()));
    tally.countGame(position.roster.size === 0);
  }

  rating(): Rating {
    this.putBack();
    const rating = this.tally.rating(this.position);
    rating.effort = rounded(this.tally.effort());
    return rating;
  }

  /** Left until it is needed, as most boards are dropped after one game. */
  private putBack(): void {
    if (this.position.mark() > 0) this.position.restart();
    this.ledger.restart();
    this.sample.restart();
  }
}
