import type { Random } from "../../core/random.ts";
import { type float, type int, quotient } from "../../prelude/numbers.ts";
import type { Dealer } from "../deal/dealer.ts";
import { CLOSEST, FURTHEST } from "../deal/layout.ts";
import type { Dealt } from "../deal/tiles.ts";
import { workOfPlay } from "../deal/work.ts";
import { packsTwice } from "../rules/gravity.ts";
import { isStill } from "../rules/grid.ts";
import { Position } from "../rules/position.ts";
import { gradeAt, gradeOf, type Scale, scaleOf } from "./scale.ts";
import { ScanningPlayer } from "./scanning-player.ts";

/** Measured: the spacing that on average gives an effort so many hundredths up the scale. */
const MARKS: readonly int[] = [-18, -8, 8, 25, 43, 58, 69, 79, 98, 108, 120];
const SPACINGS: readonly int[] = [
  CLOSEST,
  -1000,
  -850,
  -700,
  -500,
  -300,
  -150,
  0,
  150,
  400,
  FURTHEST,
];

/** From a quarter too easy to a quarter too hard: the grades to either side, and their centre. */
const QUARTER: int = 24;
const CENTRE: int = -4;
/** Measured: how many grades one game may mislead by. It is less on a small board where nothing slides. */
const NOISE: int = 50;
const LOW_NOISE: int = 38;
/** A board is dropped once its mean is further off than `SLACK + PATIENCE / sqrt(games)`. */
const SLACK: int = 4;
const PATIENCE: int = 24;
/** The most deals and games for one board, and the most work where those are dear. */
const MOST_TRIALS: int = 80;
const MOST_WORK: float = 6_000_000;
/** Measured: a spacing falls short on a small board, and overshoots where two packings part dominoes. */
const MOST_SMALL_PAIRS: int = 45;
const SMALL_SHORTFALL: int = 28;
const TWO_PACKINGS_EXCESS: int = 48;

interface Trial {
  dealt: Dealt;
  player: ScanningPlayer;
}

/**
 * Deals boards for a difficulty. The spacing of twins sets a board's effort to within a third or so.
 * A board that strays is dropped, most after one game, and its miss corrects the next spacing, which
 * is how one difficulty comes to mean one effort under every gravity and obstacle.
 */
export class EffortSteering {
  work: float = 0;
  private readonly random: Random;
  private readonly scale: Scale;
  private readonly target: int;
  private readonly noise: int;
  /** The grade to deal for, which makes up for the misses so far. */
  private aim: int;
  private deals: int = 0;

  constructor(dealer: Dealer, difficulty: float, random: Random) {
    const { blank } = dealer;
    const { pairs, values } = dealer.stock;
    this.random = random;
    this.scale = scaleOf(2 * pairs.length, values.length);
    this.target = gradeAt(this.scale, difficulty) + CENTRE;
    const isSmall = pairs.length <= MOST_SMALL_PAIRS;
    this.noise = isSmall && isStill(blank) ? LOW_NOISE : NOISE;
    this.aim = this.target;
    if (isSmall) this.aim += SMALL_SHORTFALL;
    else if (packsTwice(blank.gravities[0]))
      this.aim -= Math.floor(TWO_PACKINGS_EXCESS * (1 - difficulty));
  }

  /** A board near the target, or else the nearest that was found, with its rating. */
  next(dealer: Dealer, last: Dealt): Dealt {
    const lastWork = this.work + MOST_WORK;
    let best = this.tryDeal(dealer, last);
    let trials = 1 + best.player.tally.games;
    while (this.doubt(best) > QUARTER && trials < MOST_TRIALS && this.work < lastWork) {
      const trial = this.tryDeal(dealer, last);
      trials += 1 + trial.player.tally.games;
      if (this.doubt(trial) < this.doubt(best)) best = trial;
    }
    const { tally, position } = best.player;
    return {
      grid: best.dealt.grid,
      solution: best.dealt.solution,
      rating: tally.ratingWithEffort(position),
    };
  }

  private tryDeal(dealer: Dealer, last: Dealt): Trial {
    const { scale } = this;
    const dealtBefore = dealer.work;
    const dealt = dealer.dealAgain(this.spacing(), last);
    const player = new ScanningPlayer(new Position(dealt.grid), this.random);
    const trial: Trial = { dealt, player };
    do {
      player.watch();
    } while (
      this.doubt(trial) > QUARTER &&
      this.isNear(trial) &&
      workOfPlay(player.position) < MOST_WORK
    );
    this.work += dealer.work - dealtBefore + workOfPlay(player.position);
    // Each miss counts for less than the last, so that the aim settles on their mean.
    this.deals++;
    const corrected = this.aim - Math.round(this.missOf(trial) / Math.min(this.deals + 0.5, 4));
    const quarter = (scale.hardest - scale.easiest) >> 2;
    this.aim = Math.max(scale.easiest - quarter, Math.min(scale.hardest + quarter, corrected));
    return trial;
  }

  private spacing(): int {
    const { easiest, hardest } = this.scale;
    const mark = Math.floor((100 * (this.aim - easiest)) / (hardest - easiest));
    if (mark <= MARKS[0]) return CLOSEST;
    for (let at = 1; at < MARKS.length; at++) {
      if (mark > MARKS[at]) continue;
      const rise = SPACINGS[at] - SPACINGS[at - 1];
      return SPACINGS[at - 1] + quotient(rise * (mark - MARKS[at - 1]), MARKS[at] - MARKS[at - 1]);
    }
    return FURTHEST;
  }

  private missOf(trial: Trial): int {
    return gradeOf(trial.player.tally.effort()) - this.target;
  }

  private isNear(trial: Trial): boolean {
    return Math.abs(this.missOf(trial)) <= SLACK + PATIENCE / Math.sqrt(trial.player.tally.games);
  }

  /** How far off the board may well be, given how few games measured it. */
  private doubt(trial: Trial): float {
    return Math.abs(this.missOf(trial)) + this.noise / Math.sqrt(trial.player.tally.games);
  }
}
