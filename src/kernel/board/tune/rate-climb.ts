import { swapItems } from "../../core/order.ts";
import type { Random } from "../../core/random.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { type Dealt, withKinds } from "../deal/tiles.ts";
import { workOfPlay, workOfSetUp } from "../deal/work.ts";
import { Whereabouts } from "../rules/whereabouts.ts";
import type { Candidate, Candidates, RateRange } from "./candidates.ts";
import type { CarelessPlayer } from "./careless-player.ts";
import { Gauge } from "./gauge.ts";

const MOST_WORK: float = 100_000_000;
const MOST_STEPS: int = 8000;
/** A climb that is still this far from its goal ends after a quarter of that. */
const HOPELESS: float = 0.3;
/** One step in so many tries a new deal, and one measures the best board anew, in case it was lucky. */
const DEAL_EVERY: int = 4;
const DOUBT_EVERY: int = 25;
const GAMES: int = 60;
/** A board is dropped once even this many more wins, or fewer, would not make it the best. */
const GRACE: float = 1.5;
/** A board that falls short by no more than this is put to the proof. */
const NEAR: float = 0.04;
/** An effort may stray by so many grades, and each one more counts as this much of a win rate. */
const FREE_GRADES: int = 8;
const COST_PER_GRADE: float = 0.005;
const EFFORT_GAMES: int = 12;

/** A search for a win rate, as a climb goes on with it. */
export interface RateSearch {
  /** The win rates to climb to. */
  goal(): RateRange;
  deal(): Candidate;
  /** Plays a new player's board until it is shown to be what was asked for, or not to be. */
  proves(player: CarelessPlayer): boolean;
}

/**
 * Hill climbing, for a win rate that too few deals have. Two tiles change places, and the board is
 * kept if it comes nearer. Most traps outlive a swap elsewhere, so they are set or taken out one by
 * one. A careless game that is won is the new board's solution.
 */
export class RateClimb {
  private readonly candidates: Candidates;
  private readonly search: RateSearch;
  private readonly goal: RateRange;
  private readonly random: Random;
  /** The grade of effort to keep, if there is one. */
  private readonly effort: int | undefined;

  constructor(candidates: Candidates, search: RateSearch, effort: int | undefined, random: Random) {
    this.candidates = candidates;
    this.search = search;
    this.goal = search.goal();
    this.effort = effort;
    this.random = random;
  }

  from(start: Dealt): Candidate | undefined {
    const { candidates, search } = this;
    const workBefore = candidates.work();
    candidates.budget = workBefore + MOST_WORK;
    let best = start;
    let shortfall: float = 0;
    let least: float = 1;
    let spent: float = 0;
    for (let step = 0; spent < (least > HOPELESS ? 0.25 : 1); step++) {
      spent = Math.max(step / MOST_STEPS, (candidates.work() - workBefore) / MOST_WORK);
      if (step % DOUBT_EVERY === 0) {
        shortfall = this.shortfallOf(best, 1);
        least = Math.min(least, shortfall);
      } else {
        const rival = step % DEAL_EVERY === 0 ? search.deal() : candidates.of(this.swapIn(best));
        if (!this.keepsUp(rival, shortfall)) continue;
        // The games that it was chosen by flatter it.
        const measured = this.shortfallOf(rival.dealt, shortfall);
        if (measured > shortfall) continue;
        best = rival.dealt;
        shortfall = measured;
      }
      if (shortfall > NEAR) continue;
      const proof = candidates.of(best);
      if (search.proves(proof.player) && this.keepsEffort(best)) return proof;
    }
    return undefined;
  }

  private swapIn(dealt: Dealt): Dealt {
    const { random } = this;
    const { grid } = dealt;
    const { values } = new Whereabouts(grid);
    swapItems(values, random.below(values.length), random.below(values.length));
    this.candidates.charge(workOfSetUp(grid.cells.length));
    return { grid: withKinds(grid, values, grid.isPartnered), solution: [] };
  }

  /** Whether a board is winnable, and its win rate lacks no more than `shortfall`. */
  private keepsUp(candidate: Candidate, shortfall: float): boolean {
    const { dealt, player } = candidate;
    const { tally } = player;
    do {
      const before = workOfPlay(player.position);
      if (dealt.solution.length === 0) dealt.solution = player.playForSolution();
      else player.play();
      this.candidates.charge(workOfPlay(player.position) - before);
      if (this.gap(tally.winRate(), GRACE / tally.games) > shortfall) return false;
    } while (tally.games < GAMES && !this.candidates.isSpent());
    return dealt.solution.length > 0 && this.gap(tally.winRate(), 0) <= shortfall;
  }

  /** How far a board is from the goal, by new games. Past `most`, it may be further than is said. */
  private shortfallOf(dealt: Dealt, most: float): float {
    const { candidates, effort } = this;
    const candidate = candidates.of(dealt);
    this.keepsUp(candidate, most);
    const gap = this.gap(candidate.player.tally.winRate(), 0);
    if (effort === undefined || gap > most) return gap;
    const gauge = new Gauge(dealt, this.random);
    do {
      gauge.play();
    } while (gauge.games() < EFFORT_GAMES && gauge.work() < MOST_WORK / 100);
    candidates.charge(gauge.work());
    return gap + COST_PER_GRADE * Math.max(0, gauge.distanceTo(effort) - FREE_GRADES);
  }

  /** How far the goal is from a win rate that may be off by `margin`. */
  private gap(rate: float, margin: float): float {
    return Math.max(0, Math.max(this.goal.low - rate, rate - this.goal.high) - margin);
  }

  private keepsEffort(dealt: Dealt): boolean {
    const { effort } = this;
    if (effort === undefined) return true;
    const gauge = new Gauge(dealt, this.random);
    const isKept = !gauge.misses(effort);
    this.candidates.charge(gauge.work());
    return isKept;
  }
}
