import type { Random } from "../../core/random.ts";
import { ints } from "../../prelude/lists.ts";
import { type float, type int, quotient } from "../../prelude/numbers.ts";
import { countTiles } from "../rules/grid.ts";
import { firstOf, type Pair, pairOf, secondOf } from "../rules/pair.ts";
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
/** To test a tile against so many twins costs less than to see whether it can move at all. */
const FEW_TWINS: int = 4;
/** With more tiles than this in play, one move changes a position little. */
const HUGE_TILES: int = 1500;
/** A sample of such a position is then worth keeping, if it took more draws than this. */
const DEAR_DRAWS: int = 2048;
/** The further moves that it serves. */
const REUSES: int = 8;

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
  /** The legal pairs that were last found, and the sum of the weights as far as each. */
  private readonly pairs: Pair[] = [];
  private readonly sums: float[] = [];
  private found: int = 0;
  private total: float = 0;
  /** How many legal pairs the position is thought to have, and their weight in neighbours. */
  private choices: float = 0;
  private weight: float = 0;
  /** How many more moves those pairs may serve. */
  private reuses: int = 0;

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
    for (this.look(); this.found > 0; this.look()) {
      looks += inView / this.weight;
      const pair = this.pick();
      tally.countMove(position.turnsOf(pair), this.choices);
      if (position.beneath(firstOf(pair)) === NO_TILE) inView--;
      if (position.beneath(secondOf(pair)) === NO_TILE) inView--;
      position.play(pair);
    }
    tally.countEffort(looks / Math.max(1, position.mark()));
    tally.countGame(position.roster.size === 0);
    position.restart();
  }

  private look(): void {
    if (this.reuses > 0 && this.reuseSample()) return;
    this.reuses = 0;
    if (this.position.roster.matches <= LISTED_MATCHES || !this.drawSample()) this.listAll();
  }

  /** Half the time of a tuned board is spent here, and a `PairScan` would add a fifth to it. */
  private listAll(): void {
    const { position } = this;
    const { byKind, start, count } = position.roster;
    this.forget();
    for (let kind = 0; kind < count.length; kind++) {
      const end = start[kind] + count[kind];
      for (let a = start[kind]; a < end - 1; a++) {
        const tile = byKind[a];
        if (end - a > FEW_TWINS && position.isHemmedIn(tile)) {
          // Levels rest on the count of tests, so those that are spared count too.
          position.linkTests += end - a - 1;
          continue;
        }
        for (let b = a + 1; b < end; b++) {
          if (position.isLegal(tile, byKind[b])) this.add(pairOf(tile, byKind[b]));
        }
      }
    }
    this.estimate(1);
  }

  /** Whether it found enough pairs before a list of them all would have been cheaper. */
  private drawSample(): boolean {
    const { position, random } = this;
    const { matches } = position.roster;
    this.forget();
    for (let draws = 1; draws * DRAW_COST <= matches; draws++) {
      const match = position.roster.drawMatch(random);
      if (position.isLegal(firstOf(match), secondOf(match))) this.add(match);
      if (this.found < SAMPLED_PAIRS) continue;
      this.estimate(matches / draws);
      if (position.roster.size > HUGE_TILES && draws > DEAR_DRAWS) this.reuses = REUSES;
      return true;
    }
    return false;
  }

  /** Keeps those of the sample that are still legal, and its estimate. Whether there are any. */
  private reuseSample(): boolean {
    const { position } = this;
    const sample = this.pairs.slice(0, this.found);
    this.reuses--;
    this.forget();
    for (const pair of sample) {
      const a = firstOf(pair);
      const b = secondOf(pair);
      if (position.isInPlay(a) && position.isInPlay(b) && position.isLegal(a, b)) this.add(pair);
    }
    return this.found > 0;
  }

  /** @param standsFor How many legal pairs there are for each that was found. */
  private estimate(standsFor: float): void {
    this.choices = this.found * standsFor;
    this.weight = (this.total * standsFor) / NEAREST_WEIGHT;
  }

  private forget(): void {
    this.found = 0;
    this.total = 0;
  }

  private add(pair: Pair): void {
    const { position, rowOf, found } = this;
    const a = position.cellOf(firstOf(pair));
    const b = position.cellOf(secondOf(pair));
    const down = rowOf[b] - rowOf[a];
    const across = b - a - down * position.opening.cols;
    this.total += quotient(NEAREST_WEIGHT, Math.abs(down) + Math.abs(across));
    if (found === this.pairs.length) {
      this.pairs.push(0);
      this.sums.push(0);
    }
    this.pairs[found] = pair;
    this.sums[found] = this.total;
    this.found++;
  }

  private pick(): Pair {
    const { sums } = this;
    const drawn = this.random.fraction() * this.total;
    let at = 0;
    while (sums[at] <= drawn) at++;
    return this.pairs[at];
  }
}
