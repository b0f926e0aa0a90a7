import type { Random } from "../../core/random.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { countTiles } from "../rules/grid.ts";
import { firstOf, secondOf } from "../rules/pair.ts";
import type { Position } from "../rules/position.ts";
import { NO_TILE } from "../rules/whereabouts.ts";
import { NEAREST_WEIGHT, Nearness } from "./nearness.ts";
import { PairLedger } from "./pair-ledger.ts";
import { PairSample } from "./pair-sample.ts";
import { type Player, Tally } from "./tally.ts";

/** Past this many matches, a position is judged by a sample of its legal pairs. */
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
    let inView = countTiles(position.opening.cells);
    let looks: float = 0;
    while (true) {
      const isSampled =
        sample.reuse() || (position.roster.matches > LISTED_MATCHES && sample.draw());
      if (!isSampled) ledger.update();
      const choices: float = isSampled ? sample.choices : ledger.size;
      if (choices === 0) break;
      looks += inView / ((isSampled ? sample.weight : ledger.weight) / NEAREST_WEIGHT);
      const pair = isSampled ? sample.pick() : ledger.pick(random);
      tally.countMove(position.turnsOf(pair), choices);
      if (position.beneath(firstOf(pair)) === NO_TILE) inView--;
      if (position.beneath(secondOf(pair)) === NO_TILE) inView--;
      position.play(pair);
    }
    tally.countEffort(looks / Math.max(1, position.mark()));
    tally.countGame(position.roster.size === 0);
    position.restart();
    ledger.restart();
  }
}
