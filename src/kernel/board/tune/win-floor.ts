import { gaveUp, type Refusal } from "../../core/refusal.ts";
import { type float, type int, quotient } from "../../prelude/numbers.ts";
import type { Dictionary, Value } from "../../prelude/values.ts";
import { CLOSEST } from "../deal/layout.ts";
import { workOfPlay } from "../deal/work.ts";
import type { Candidate, Candidates, RateRange } from "./candidates.ts";
import type { CarelessPlayer } from "./careless-player.ts";
import type { RateSearch } from "./rate-climb.ts";
import type { Steering } from "./steering.ts";

/** The games that show a floor to be met, and how many of them are watched. */
const FLOOR_GAMES: int = 160;
const LATE_FLOOR_GAMES: int = 560;
const WATCH_EVERY: int = 20;
/** The losses beyond its share that a board is forgiven early on. */
const GRACE: int = 4;
const DEAR_WORK: float = 2_000_000;
const MOST_DEALS: int = 600;
/** With no difficulty to keep, each deal that misses the floor brings twins this much closer. */
const EASING: int = 20;
/** Walls and stacks set traps of their own. After so many misses, every other deal has new ones. */
const EARLY_DEALS: int = 10;
/** A board that is only just good enough fails its proof every other time, so a climb aims higher. */
const HEADROOM: float = 0.04;

/** `minWinRate`: deals until a careless player is shown to clear a board often enough. */
export class FloorSearch implements RateSearch {
  private readonly candidates: Candidates;
  private readonly floor: float;
  /** Keeps the boards at a difficulty, if one is asked for. */
  private readonly steering: Steering | undefined;
  private deals: int = 0;

  constructor(candidates: Candidates, floor: float, steering: Steering | undefined) {
    this.candidates = candidates;
    this.floor = floor;
    this.steering = steering;
  }

  run(): Candidate | Refusal {
    const { candidates, floor, steering } = this;
    do {
      if (this.deals >= EARLY_DEALS && this.deals % 2 === 0) candidates.placeAgain();
      const candidate = steering === undefined ? this.dealEasier() : candidates.steered(steering);
      if (this.meetsFloor(candidate.player, this.deals >= EARLY_DEALS)) return candidate;
      candidates.noteMiss(candidate);
      this.deals++;
    } while (
      this.deals < MOST_DEALS &&
      candidates.work() + (steering === undefined ? 0 : steering.work) < candidates.budget
    );
    const { low, high } = candidates.range();
    const details: Dictionary<Value> = { minWinRate: floor, deals: this.deals, low, high };
    if (high >= floor && this.deals < MOST_DEALS)
      return gaveUp("floor-not-shown", details, [["minWinRate"]]);
    if (steering === undefined) return gaveUp("floor-missed", details, [["minWinRate"]]);
    return gaveUp("floor-missed-at-difficulty", details, [["minWinRate"], ["difficulty"]]);
  }

  goal(): RateRange {
    const needed = winsNeeded(this.floor, LATE_FLOOR_GAMES, 3) / LATE_FLOOR_GAMES;
    return { low: Math.min(1, needed + HEADROOM), high: 1 };
  }

  deal(): Candidate {
    const { candidates, steering } = this;
    candidates.placeAgain();
    return candidates.spaced(steering === undefined ? CLOSEST : steering.aim.spacing());
  }

  proves(player: CarelessPlayer): boolean {
    return this.meetsFloor(player, true);
  }

  private dealEasier(): Candidate {
    if (this.deals === 0) return this.candidates.last();
    return this.candidates.spaced(Math.max(CLOSEST, -EASING * this.deals));
  }

  /**
   * Many boards are tried, and some will be lucky. So a board must end two standard errors above the
   * floor, or three in more games once many have failed, and is dropped as soon as it loses faster
   * than one that would. Where games are dear, it may stop early at three.
   */
  private meetsFloor(player: CarelessPlayer, isLate: boolean): boolean {
    const { candidates, floor } = this;
    const { tally } = player;
    const games = isLate ? LATE_FLOOR_GAMES : FLOOR_GAMES;
    const mostLosses = Math.max(0, games - winsNeeded(floor, games, isLate ? 3 : 2));
    do {
      candidates.play(player, tally.games % WATCH_EVERY === 0);
      const losses = tally.games - tally.wins;
      if (losses > Math.min(mostLosses, GRACE + quotient(mostLosses * tally.games, games)))
        return false;
      const isDear = workOfPlay(player.position) >= DEAR_WORK;
      if (isDear && floor < 1 && tally.wins >= winsNeeded(floor, tally.games, 3)) return true;
    } while (tally.games < games && !candidates.isSpent());
    return tally.games === games;
  }
}

/** The wins that stand so many standard errors above a floor. */
function winsNeeded(floor: float, games: int, errors: int): int {
  return Math.ceil(floor * games) + Math.ceil(errors * Math.sqrt(floor * (1 - floor) * games));
}
