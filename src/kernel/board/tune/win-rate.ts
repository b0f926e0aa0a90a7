import { gaveUp, type Refusal } from "../../core/refusal.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { isStill } from "../rules/grid.ts";
import type { Candidate, Candidates, RateRange } from "./candidates.ts";
import type { CarelessPlayer } from "./careless-player.ts";
import type { RateSearch } from "./rate-climb.ts";

const MOST_DEALS: int = 3000;
/** How far a board's true rate may be from the target, and how far its measured one. */
export const TOLERANCE: float = 0.05;
const MEASURED_TOLERANCE: float = 0.025;
/** Games enough for a standard error of 0.015; or of 0.011 under gravity, where time allows. */
const STILL_GAMES_PER_VARIANCE: float = 4400;
const FALLING_GAMES_PER_VARIANCE: float = 8800;
const LEAST_VARIANCE: float = 0.02;
const FEWEST_GAMES: int = 120;
const WATCHED_GAMES: int = 8;
/** How fast the deals' bias follows their misses. */
const STEERING: float = 0.08;
/** A search that ends with fewer deals than this was cut short by the size of the board. */
const FEW_DEALS: int = 200;

/**
 * `winRate`: deals until a board's careless win rate is measured to be the target. One is dropped as
 * soon as its wins stray two standard deviations, which for most is within a few games, and each
 * miss steers the next deal easier or harder.
 */
export class WinRateSearch implements RateSearch {
  private readonly candidates: Candidates;
  private readonly target: float;
  private readonly variance: float;
  private readonly games: int;
  private bias: float = 0;

  constructor(candidates: Candidates, target: float) {
    const isStillBoard = isStill(candidates.dealer.blank);
    const perVariance = isStillBoard ? STILL_GAMES_PER_VARIANCE : FALLING_GAMES_PER_VARIANCE;
    this.candidates = candidates;
    this.target = target;
    this.variance = Math.max(target * (1 - target), LEAST_VARIANCE);
    this.games = Math.max(FEWEST_GAMES, Math.ceil(perVariance * this.variance));
  }

  run(): Candidate | Refusal {
    const { candidates, target } = this;
    let deals = 0;
    do {
      const candidate = this.deal();
      if (this.proves(candidate.player)) return candidate;
      candidates.noteMiss(candidate);
      const surplus = this.surplusOf(candidate.player);
      if (surplus > 0) this.bias = Math.min(1, this.bias + STEERING);
      if (surplus < 0) this.bias = Math.max(-1, this.bias - STEERING);
      deals++;
    } while (deals < MOST_DEALS && !candidates.isSpent());
    const { low, high } = candidates.range();
    const reason = deals < FEW_DEALS ? "win-rate-too-slow" : "win-rate-missed";
    return gaveUp(reason, { winRate: target, deals, low, high }, [["winRate"]]);
  }

  goal(): RateRange {
    return { low: this.target, high: this.target };
  }

  deal(): Candidate {
    return this.candidates.biased(this.bias);
  }

  proves(player: CarelessPlayer): boolean {
    const { candidates, games } = this;
    const { tally } = player;
    do {
      candidates.play(player, tally.games >= games - WATCHED_GAMES);
    } while (tally.games < games && this.isInReach(player) && !candidates.isSpent());
    return tally.games === games && Math.abs(this.surplusOf(player) / games) <= MEASURED_TOLERANCE;
  }

  private surplusOf(player: CarelessPlayer): float {
    return player.tally.wins - this.target * player.tally.games;
  }

  private isInReach(player: CarelessPlayer): boolean {
    const reach = Math.max(1, 2 * Math.sqrt(this.variance * player.tally.games));
    return Math.abs(this.surplusOf(player)) <= reach;
  }
}
