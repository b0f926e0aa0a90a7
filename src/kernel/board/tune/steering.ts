import type { Random } from "../../core/random.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Dealer } from "../deal/dealer.ts";
import type { Dealt } from "../deal/tiles.ts";
import { isStill } from "../rules/grid.ts";
import { Aim, MOST_SMALL_PAIRS } from "./aim.ts";
import { Gauge } from "./gauge.ts";
import { QUARTER } from "./scale.ts";

/** Measured: how many grades one game may mislead by. It is less on a small board where nothing slides. */
const NOISE: int = 50;
const LOW_NOISE: int = 38;
/** A board is dropped once its mean is further off than `SLACK + PATIENCE / sqrt(games)`. */
const SLACK: int = 4;
const PATIENCE: int = 24;
/** The most deals and games for one board, and the most work where those are dear. */
const MOST_TRIALS: int = 80;
const MOST_WORK: float = 6_000_000;

/** The quick search for a difficulty. A board that strays is dropped, most after one game. */
export class Steering {
  work: float = 0;
  readonly aim: Aim;
  /** Whether the last search ended on a board that seemed near enough, and not for want of time. */
  hasArrived: boolean = false;
  private readonly random: Random;
  private readonly noise: int;

  constructor(dealer: Dealer, difficulty: float, random: Random) {
    const isSmall = dealer.stock.pairs.length <= MOST_SMALL_PAIRS;
    this.aim = new Aim(dealer, difficulty);
    this.random = random;
    this.noise = isSmall && isStill(dealer.blank) ? LOW_NOISE : NOISE;
  }

  /** A board near the target, or else the nearest that was found. */
  next(dealer: Dealer, last: Dealt): Gauge {
    const lastWork = this.work + MOST_WORK;
    let best = this.tryDeal(dealer, last);
    let trials = 1 + best.games();
    while (this.doubt(best) > QUARTER && trials < MOST_TRIALS && this.work < lastWork) {
      const trial = this.tryDeal(dealer, last);
      trials += 1 + trial.games();
      if (this.doubt(trial) < this.doubt(best)) best = trial;
    }
    this.hasArrived = this.doubt(best) <= QUARTER;
    return best;
  }

  private tryDeal(dealer: Dealer, last: Dealt): Gauge {
    const { aim } = this;
    const dealtBefore = dealer.work;
    const trial = new Gauge(dealer.dealAgain(aim.spacing(), last), this.random);
    do {
      trial.play();
    } while (this.doubt(trial) > QUARTER && this.isNear(trial) && trial.work() < MOST_WORK);
    this.work += dealer.work - dealtBefore + trial.work();
    aim.correct(trial.grade() - aim.target);
    return trial;
  }

  private isNear(trial: Gauge): boolean {
    return trial.distanceTo(this.aim.target) <= SLACK + PATIENCE / Math.sqrt(trial.games());
  }

  /** How far off the board may well be, given how few games measured it. */
  private doubt(trial: Gauge): float {
    return trial.distanceTo(this.aim.target) + this.noise / Math.sqrt(trial.games());
  }
}
