import type { Random } from "../../core/random.ts";
import { ints } from "../../prelude/lists.ts";
import { type float, type int, quotient } from "../../prelude/numbers.ts";
import { countTiles } from "../rules/grid.ts";
import { listLegalPairs } from "../rules/legal-pairs.ts";
import { firstOf, type Pair, secondOf } from "../rules/pair.ts";
import type { Position } from "../rules/position.ts";
import { NO_TILE } from "../rules/whereabouts.ts";
import { type Player, Tally } from "./tally.ts";

/** The weight of two neighbours. Weights are whole, so that their sums are the same everywhere. */
const NEAREST_WEIGHT: int = 720_720;
/** Past this many matches, a position is judged by a sample with so many legal pairs in it. */
const LISTED_MATCHES: int = 2048;
const SAMPLED_PAIRS: int = 48;
/** A match costs about this many times more to draw than to test in its turn. */
const DRAW_COST: int = 8;

/**
 * A model of a person, who spends time looking for a pair and sees near pairs first. A legal pair's
 * weight is 1 over the rows and columns between its cells. The player picks one by weight, at a cost
 * in looks of the tiles in view over the sum of the weights.
 */
export class ScanningPlayer implements Player {
  readonly position: Position;
  readonly tally: Tally = new Tally();
  private readonly random: Random;
  private readonly rowOf: int[];
  /** How many legal pairs each of the last that were found stands for. */
  private standsFor: float = 1;

  constructor(position: Position, random: Random) {
    const { cells, cols } = position.opening;
    this.position = position;
    this.random = random;
    this.rowOf = ints(cells.length, 0);
    for (let cell = 0; cell < cells.length; cell++) this.rowOf[cell] = quotient(cell, cols);
  }

  watch(): void {
    const { position, tally } = this;
    let inView = countTiles(position.opening.cells);
    let looks: float = 0;
    for (let pairs = this.findPairs(); pairs.length > 0; pairs = this.findPairs()) {
      let total: float = 0;
      for (const each of pairs) total += this.weightOf(each);
      looks += inView / ((total * this.standsFor) / NEAREST_WEIGHT);
      const pair = this.pick(pairs, total);
      tally.countMove(position.turnsOf(pair), pairs.length * this.standsFor);
      if (position.beneath(firstOf(pair)) === NO_TILE) inView--;
      if (position.beneath(secondOf(pair)) === NO_TILE) inView--;
      position.play(pair);
    }
    tally.countEffort(looks / Math.max(1, position.mark()));
    tally.countGame(position.roster.size === 0);
    position.restart();
  }

  private findPairs(): Pair[] {
    const { position, random } = this;
    const { matches } = position.roster;
    const sample: Pair[] = [];
    for (let draws = 1; matches > LISTED_MATCHES && draws * DRAW_COST <= matches; draws++) {
      const match = position.roster.drawMatch(random);
      if (position.isLegal(firstOf(match), secondOf(match))) sample.push(match);
      if (sample.length < SAMPLED_PAIRS) continue;
      this.standsFor = matches / draws;
      return sample;
    }
    this.standsFor = 1;
    return listLegalPairs(position);
  }

  private pick(pairs: readonly Pair[], total: float): Pair {
    const drawn = this.random.fraction() * total;
    let passed: float = 0;
    for (const pair of pairs) {
      passed += this.weightOf(pair);
      if (drawn < passed) return pair;
    }
    return pairs[pairs.length - 1];
  }

  private weightOf(pair: Pair): int {
    const { position, rowOf } = this;
    const a = position.cellOf(firstOf(pair));
    const b = position.cellOf(secondOf(pair));
    const down = rowOf[b] - rowOf[a];
    const across = b - a - down * position.opening.cols;
    return quotient(NEAREST_WEIGHT, Math.abs(down) + Math.abs(across));
  }
}
