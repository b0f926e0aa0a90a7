import type { Random } from "../../core/random.ts";
import { impossible, Refusal } from "../../core/refusal.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Placer, Placing } from "../deal/placer.ts";
import type { Dealt } from "../deal/tiles.ts";
import { isStill } from "../rules/grid.ts";
import type { Rating } from "../types.ts";
import { type Candidate, Candidates } from "./candidates.ts";
import { Gauge } from "./gauge.ts";
import { RateClimb } from "./rate-climb.ts";
import { Retuning } from "./retuning.ts";
import { EASIEST_EFFORT, gradeOf, QUARTER, truthAround } from "./scale.ts";
import { Steering } from "./steering.ts";
import { FloorSearch } from "./win-floor.ts";
import { TOLERANCE, WinRateSearch } from "./win-rate.ts";

/** The scanning player's games on a board that was chosen by its win rate. */
const EFFORT_GAMES: int = 8;
const EFFORT_WORK: float = 2_000_000;
/** A game that takes this much work has moves enough to be a fair measure by itself. */
const LONG_GAME: float = 500_000;

/**
 * The three ways of asking for a difficulty. Each begins with a quick search, which serves most
 * requests. Only where that gives up, or new games show that it missed, does a careful one follow.
 */
export class Tuner {
  private readonly placer: Placer;
  private readonly placing: Placing;
  private readonly random: Random;

  constructor(placer: Placer, placing: Placing, random: Random) {
    this.placer = placer;
    this.placing = placing;
    this.random = random;
  }

  /** A board within a quarter of the scale, or else the nearest that was found. */
  withDifficulty(difficulty: float): Dealt {
    const { dealer, dealt } = this.placing;
    const steering = new Steering(dealer, difficulty, this.random);
    const quick = steering.next(dealer, dealt);
    if (isTrusted(quick, !steering.hasArrived)) return rated(quick.dealt, quick.rating());
    const check = new Gauge(quick.dealt, this.random);
    const better = this.retune(check, steering, difficulty);
    if (better !== undefined) return rated(better.dealt, better.rating());
    return rated(quick.dealt, truerOf(quick, check).rating());
  }

  withWinRate(target: float): Dealt | Refusal {
    const { blank, stock } = this.placing.dealer;
    // Without gravity a move breaks no link, and with two of a kind there is no wrong partner.
    if (target < 1 - TOLERANCE && isStill(blank) && stock.pairs.length === stock.values.length) {
      return impossible("no-traps", { winRate: target }, [["winRate"], ["kinds"]]);
    }
    const candidates = new Candidates(this.placer, this.placing, this.random);
    const search = new WinRateSearch(candidates, target);
    const found = search.run();
    if (!(found instanceof Refusal)) return this.withEffort(found);
    const climb = new RateClimb(candidates, search, undefined, this.random);
    return this.climbedOr(climb.from(candidates.nearestTo(target)), found);
  }

  withFloor(floor: float): Dealt | Refusal {
    const candidates = new Candidates(this.placer, this.placing, this.random);
    const search = new FloorSearch(candidates, floor, undefined);
    const found = search.run();
    if (!(found instanceof Refusal)) return this.withEffort(found);
    const climb = new RateClimb(candidates, search, undefined, this.random);
    return this.climbedOr(climb.from(candidates.nearestTo(1)), found);
  }

  withDifficultyAndFloor(difficulty: float, floor: float): Dealt | Refusal {
    const { random } = this;
    const steering = new Steering(this.placing.dealer, difficulty, random);
    const { target } = steering.aim;
    const candidates = new Candidates(this.placer, this.placing, random);
    const search = new FloorSearch(candidates, floor, steering);
    const found = search.run();
    const check = new Gauge(
      found instanceof Refusal ? candidates.nearestTo(1) : found.dealt,
      random,
    );
    const glance = this.glanceAt(check.dealt);
    const isDoubtful = !steering.hasArrived || glance.distanceTo(target) > QUARTER;
    if (!(found instanceof Refusal) && isTrusted(glance, isDoubtful)) return ratedBy(found, glance);

    const better = this.retune(check, steering, difficulty);
    if (found instanceof Refusal || better !== undefined) {
      const start = better ?? check;
      const effort = start.distanceTo(target) > QUARTER ? start.grade() : target;
      const top = new RateClimb(candidates, search, effort, random).from(start.dealt);
      if (top !== undefined) return this.withMeasuredEffort(top);
    }
    if (found instanceof Refusal) return found;
    return ratedBy(found, truerOf(glance, check));
  }

  /**
   * A better board, if this one missed. To look for one is worth its time after bad luck, and where
   * bricks may make a board easier.
   */
  private retune(check: Gauge, steering: Steering, difficulty: float): Gauge | undefined {
    const { target } = steering.aim;
    if (!check.surelyMisses(target)) return undefined;
    const easy = Math.max(target, gradeOf(EASIEST_EFFORT));
    if (!steering.hasArrived && check.grade() <= easy) return undefined;
    return new Retuning(this.placer, this.placing, difficulty, this.random).improve(check);
  }

  private glanceAt(dealt: Dealt): Gauge {
    const gauge = new Gauge(dealt, this.random);
    do {
      gauge.play();
    } while (gauge.games() < EFFORT_GAMES && gauge.work() < EFFORT_WORK);
    return gauge;
  }

  private withEffort(found: Candidate): Dealt {
    const glance = this.glanceAt(found.dealt);
    if (isTrusted(glance, false)) return ratedBy(found, glance);
    return ratedBy(found, truerOf(glance, new Gauge(found.dealt, this.random)));
  }

  private climbedOr(top: Candidate | undefined, refusal: Refusal): Dealt | Refusal {
    if (top === undefined) return refusal;
    return this.withMeasuredEffort(top);
  }

  private withMeasuredEffort(top: Candidate): Dealt {
    const gauge = new Gauge(top.dealt, this.random);
    gauge.measure();
    return ratedBy(top, gauge);
  }
}

/** Whether a measure of few games can stand unchecked. */
function isTrusted(quick: Gauge, isDoubtful: boolean): boolean {
  if (quick.isTumbling) return false;
  return !isDoubtful || quick.work() >= LONG_GAME * quick.games();
}

/** The quick measure, unless the careful one shows it to be off by more than a quarter. */
function truerOf(quick: Gauge, careful: Gauge): Gauge {
  if (!careful.misses(truthAround(quick.grade()))) return quick;
  careful.measure();
  return careful;
}

/** A board with the careless player's rating, and the scanning player's effort. */
function ratedBy(found: Candidate, gauge: Gauge): Dealt {
  const { tally, position } = found.player;
  const rating = tally.rating(position);
  rating.effort = gauge.effort();
  return rated(found.dealt, rating);
}

function rated(dealt: Dealt, rating: Rating): Dealt {
  return { grid: dealt.grid, solution: dealt.solution, rating };
}
