import type { Random } from "../../core/random.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { firstOf, type Pair, pairOf, secondOf } from "../rules/pair.ts";
import type { Position } from "../rules/position.ts";
import { Exposure } from "./exposure.ts";
import type { Nearness } from "./nearness.ts";

const SAMPLED_PAIRS: int = 48;
/** A match is priced at this many times more to draw than to test in its turn. */
const DRAW_COST: int = 8;
/** With more tiles than this in play, one move changes a position little. */
const HUGE_TILES: int = 1500;
/** A sample of such a position is then worth keeping, if it took more draws than this. */
const DEAR_DRAWS: int = 2048;
/** The further moves that it serves. */
const REUSES: int = 8;

/** Some legal pairs, drawn at random, that stand for all those of a large position. */
export class PairSample {
  /** How many legal pairs the position is thought to have, and their weight. */
  choices: float = 0;
  weight: float = 0;
  private readonly position: Position;
  private readonly nearness: Nearness;
  private readonly random: Random;
  /** Made at the first sample of a game. */
  private exposure: Exposure | undefined = undefined;
  /** The pairs, and the sum of the weights as far as each. */
  private pairs: Pair[] = [];
  private sums: float[] = [];
  private total: float = 0;
  /** How many more moves they may serve. */
  private reuses: int = 0;

  constructor(position: Position, nearness: Nearness, random: Random) {
    this.position = position;
    this.nearness = nearness;
    this.random = random;
  }

  /** Call this when the tiles have been put back. */
  restart(): void {
    this.exposure = undefined;
  }

  /** Where legal pairs are too scarce to draw, the sample is all of them. */
  renew(): void {
    const exposure = this.exposure ?? new Exposure(this.position);
    this.exposure = exposure;
    exposure.update();
    if (!this.draw(exposure.isExposed)) this.listAll(exposure.isExposed);
  }

  /** Whether it found enough pairs before a list of them all would have been cheaper. */
  private draw(isExposed: readonly boolean[]): boolean {
    const { position, random } = this;
    const { roster } = position;
    const { matches } = roster;
    this.forget();
    for (let draws = 1; draws * DRAW_COST <= matches; draws++) {
      const ticket = roster.drawTicket(random);
      const a = firstOf(ticket);
      position.linkTests++;
      if (!isExposed[a]) continue;
      const b = roster.twin(a, roster.kindOf[a], secondOf(ticket));
      if (!isExposed[b] || !position.areLegalTwins(a, b)) continue;
      this.add(pairOf(a, b));
      if (this.pairs.length < SAMPLED_PAIRS) continue;
      const standsFor = matches / draws;
      this.choices = SAMPLED_PAIRS * standsFor;
      this.weight = this.total * standsFor;
      if (roster.size > HUGE_TILES && draws > DEAR_DRAWS) this.reuses = REUSES;
      return true;
    }
    return false;
  }

  /** Whether the last sample serves again. It keeps its estimates, and the pairs that are still legal. */
  reuse(): boolean {
    if (this.reuses === 0) return false;
    const { position, pairs } = this;
    this.forget();
    for (const pair of pairs) {
      const a = firstOf(pair);
      const b = secondOf(pair);
      if (position.isInPlay(a) && position.isInPlay(b) && position.isLegal(a, b)) this.add(pair);
    }
    const serves = this.pairs.length > 0;
    this.reuses = serves ? this.reuses - 1 : 0;
    return serves;
  }

  /** One of the pairs, by weight. */
  pick(): Pair {
    const { sums } = this;
    const drawn = this.random.fraction() * this.total;
    let at = 0;
    while (sums[at] <= drawn) at++;
    return this.pairs[at];
  }

  private listAll(isExposed: readonly boolean[]): void {
    const { position } = this;
    const { byKind, start, count, matches } = position.roster;
    // Levels rest on the count of tests, so those that are spared count too.
    position.linkTests += matches;
    this.forget();
    for (let kind = 0; kind < count.length; kind++) {
      const open: int[] = [];
      for (let at = start[kind]; at < start[kind] + count[kind]; at++) {
        if (isExposed[byKind[at]]) open.push(byKind[at]);
      }
      for (let a = 0; a < open.length; a++) {
        for (let b = a + 1; b < open.length; b++) {
          if (position.areLegalTwins(open[a], open[b])) this.add(pairOf(open[a], open[b]));
        }
      }
    }
    this.choices = this.pairs.length;
    this.weight = this.total;
  }

  private forget(): void {
    this.pairs = [];
    this.sums = [];
    this.total = 0;
  }

  private add(pair: Pair): void {
    const { cellOfTile } = this.position;
    this.total += this.nearness.weigh(cellOfTile[firstOf(pair)], cellOfTile[secondOf(pair)]);
    this.pairs.push(pair);
    this.sums.push(this.total);
  }
}
