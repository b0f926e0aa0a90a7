import type { Random } from "../../core/random.ts";
import { type float, type int, quotient } from "../../prelude/numbers.ts";
import { workOfPlay } from "../deal/work.ts";
import { Position } from "../rules/position.ts";
import { ScanningPlayer } from "../tune/scanning-player.ts";
import type { WalkingDealer } from "./dealer.ts";
import { CLOSEST, FURTHEST } from "./layout.ts";
import { gradeAt, gradeOf, type Scale, scaleOf } from "./scale.ts";
import type { Dealt } from "./tiles.ts";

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

/** After one game, two, and so on: how many grades the mean may be off. One game varies by 25. */
const LEEWAY: readonly int[] = [26, 20, 17, 15, 14, 13, 12, 11, 10, 10, 9, 9, 8, 8];
/** A board is taken once its mean has stayed near for so many games: more, where they are cheap. */
const GAMES: int = 9;
const MOST_CHEAP_PAIRS: int = 40;
/** A board a quarter too easy is further off in grades than one a quarter too hard. */
const CENTRE: int = -2;
/** The most deals and games for one board, for each game that it must last, and the most work where those are dear. */
const TRIALS_PER_GAME: int = 5;
const MOST_WORK: float = 6_000_000;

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
  private readonly dealer: WalkingDealer;
  private readonly random: Random;
  private readonly scale: Scale;
  private readonly target: int;
  private readonly games: int;
  /** The grade to deal for, which makes up for the misses so far. */
  private aim: int;
  private deals: int = 0;

  constructor(dealer: WalkingDealer, difficulty: float, random: Random) {
    const { pairs, values } = dealer.stock;
    this.dealer = dealer;
    this.random = random;
    this.scale = scaleOf(2 * pairs.length, values.length);
    this.target = gradeAt(this.scale, difficulty) + CENTRE;
    this.aim = this.target;
    this.games = pairs.length <= MOST_CHEAP_PAIRS ? LEEWAY.length : GAMES;
  }

  /** A board near the target, or else the nearest that was found, with its rating. */
  next(last: Dealt): Dealt {
    const lastWork = this.work + MOST_WORK;
    let best = this.tryDeal(last);
    let trials = 1 + best.player.tally.games;
    while (
      !this.isOnTarget(best) &&
      trials < TRIALS_PER_GAME * this.games &&
      this.work < lastWork
    ) {
      const trial = this.tryDeal(last);
      trials += 1 + trial.player.tally.games;
      if (this.isOnTarget(trial) || this.doubt(trial) < this.doubt(best)) best = trial;
    }
    const { tally, position } = best.player;
    return {
      grid: best.dealt.grid,
      solution: best.dealt.solution,
      rating: tally.ratingWithEffort(position),
    };
  }

  private tryDeal(last: Dealt): Trial {
    const { dealer, scale } = this;
    const dealtBefore = dealer.work;
    const dealt = dealer.dealAgain(this.spacing(), last);
    const player = new ScanningPlayer(new Position(dealt.grid), this.random);
    const trial: Trial = { dealt, player };
    do {
      player.watch();
    } while (
      player.tally.games < this.games &&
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
    return Math.abs(this.missOf(trial)) <= LEEWAY[trial.player.tally.games - 1];
  }

  private isOnTarget(trial: Trial): boolean {
    return trial.player.tally.games === this.games && this.isNear(trial);
  }

  /** The square of the miss that is to be expected, given how few games measured it. */
  private doubt(trial: Trial): int {
    const miss = this.missOf(trial);
    return miss * miss + quotient(LEEWAY[0] * LEEWAY[0], trial.player.tally.games);
  }
}
