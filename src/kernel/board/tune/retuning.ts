import type { Random } from "../../core/random.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Grain } from "../deal/dominoes.ts";
import type { Placer, Placing } from "../deal/placer.ts";
import { Aim } from "./aim.ts";
import { Gauge } from "./gauge.ts";
import { QUARTER } from "./scale.ts";

/** A board is dropped once it seems no better than the best, and measured with care if it lasts. */
const FEWEST_GAMES: int = 2;
const TRIAL_GAMES: int = 12;
/** The grades by which a board must be nearer than the best to take its place. */
const GAIN: int = 6;
/** The search ends after this much work, or so many deals that bring it no nearer. */
const MOST_WORK: float = 12_000_000;
const MOST_IDLE_DEALS: int = 24;
/** While even the best board is further off than this, which is 1.8 times, both are multiplied. */
const FAR: int = 54;
const FAR_PATIENCE: int = 5;

/** One way of laying tiles, with an aim of its own. */
interface Way {
  grain: Grain;
  aim: Aim;
}

/**
 * The careful search for a difficulty, for when the quick one is shown to have missed. It measures
 * each board well, and lays bricks where gravity would tear other dominoes apart.
 */
export class Retuning {
  private readonly placer: Placer;
  private readonly placing: Placing;
  private readonly random: Random;
  private readonly ways: Way[] = [];
  private readonly target: int;
  private work: float = 0;

  constructor(placer: Placer, placing: Placing, difficulty: float, random: Random) {
    const grains: Grain[] = ["any", "upright", "flat"];
    this.placer = placer;
    this.placing = placing;
    this.random = random;
    for (const grain of grains) this.ways.push({ grain, aim: new Aim(placing.dealer, difficulty) });
    this.target = this.ways[0].aim.target;
  }

  /** A board that is nearer to the target than the one that missed it, measured with care. */
  improve(missed: Gauge): Gauge | undefined {
    const { ways, target } = this;
    // Bricks only make a board easier.
    if (missed.grade() < target) ways.length = 1;
    let nearest = missed.distanceTo(target);
    for (const way of ways) {
      if (nearest > FAR && way.grain !== "any") way.aim.ease(nearest);
    }
    let best: Gauge | undefined;
    let bestWay = ways[0];
    let idle = 0;
    // The ways take turns, and every other deal is by the one that has done best.
    for (let deals = 0; this.goesOn(nearest, idle); deals++) {
      const isRepeat = deals % 2 === 1 && (best !== undefined || nearest <= FAR);
      const way = isRepeat ? bestWay : ways[(deals >> 1) % ways.length];
      const trial = this.tryDeal(way, nearest - GAIN);
      idle++;
      if (trial === undefined || trial.distanceTo(target) > nearest - GAIN) continue;
      best = trial;
      bestWay = way;
      nearest = trial.distanceTo(target);
      idle = 0;
    }
    return best;
  }

  private goesOn(nearest: int, idle: int): boolean {
    const patience = nearest > FAR ? FAR_PATIENCE : 1;
    if (idle >= patience * MOST_IDLE_DEALS || this.work >= patience * MOST_WORK) return false;
    return nearest > QUARTER - GAIN;
  }

  /** A new board, if its first games put it within `reach` of the target. */
  private tryDeal(way: Way, reach: int): Gauge | undefined {
    const { placer, random, target } = this;
    const placedBefore = placer.work;
    const placing = way.grain === "any" ? this.placing : placer.another(way.grain);
    this.work += placer.work - placedBefore;
    if (placing === undefined) return undefined;
    const { dealer } = placing;
    const dealtBefore = dealer.work;
    const trial = new Gauge(dealer.dealAgain(way.aim.spacing(), placing.dealt), random);
    do {
      trial.play();
    } while (this.isOpen(trial, reach));
    this.work += dealer.work - dealtBefore + trial.work();
    way.aim.correct(trial.grade() - target);
    if (trial.distanceTo(target) > reach) return undefined;
    // The games that it was chosen by flatter it.
    const careful = new Gauge(trial.dealt, random);
    careful.measure();
    this.work += careful.work();
    return careful;
  }

  private isOpen(trial: Gauge, reach: int): boolean {
    if (trial.games() === TRIAL_GAMES || trial.work() >= MOST_WORK / 4) return false;
    return trial.games() < FEWEST_GAMES || trial.distanceTo(this.target) - trial.error() <= reach;
  }
}
