/** `winRate` and `minWinRate`: boards chosen by how often a careless player clears them. */
import type { Random } from "../../core/random.ts";
import { gaveUp, Refusal } from "../../core/refusal.ts";
import { type float, type int, quotient } from "../../prelude/numbers.ts";
import type { Dictionary, Value } from "../../prelude/values.ts";
import type { Dealer } from "../deal/dealer.ts";
import { CLOSEST } from "../deal/layout.ts";
import type { Placer, Placing } from "../deal/placer.ts";
import type { Dealt } from "../deal/tiles.ts";
import { workOfPlay } from "../deal/work.ts";
import { Position } from "../rules/position.ts";
import { CarelessPlayer } from "./careless-player.ts";
import type { EffortSteering } from "./effort.ts";
import { Knots } from "./knots.ts";
import { ScanningPlayer } from "./scanning-player.ts";
import { rounded } from "./tally.ts";
import { Extremes, seekWinRate, type WinRateSource } from "./win-rate.ts";

const MOST_KNOTS: int = 8;
const EFFORT_GAMES: int = 8;
const EFFORT_WORK: float = 2_000_000;

/** The games that show a floor to be met, how many of them are watched, and the search's budget. */
const FLOOR_GAMES: int = 160;
const LATE_FLOOR_GAMES: int = 560;
const WATCH_EVERY: int = 20;
/** The losses beyond its share that a board is forgiven early on. */
const GRACE: int = 4;
const DEAR_WORK: float = 2_000_000;
const MOST_DEALS: int = 600;
const MOST_WORK: float = 60_000_000;
/** With no difficulty to keep, each deal that misses the floor brings twins this much closer. */
const EASING: int = 20;
/** Walls and stacks set traps of their own. After so many misses, every other deal has new ones. */
const EARLY_DEALS: int = 10;

/** Deals boards with more dominoes or more knots, and has a careless player try them. */
export class TrapSetter implements WinRateSource {
  private readonly placer: Placer;
  private readonly random: Random;
  private readonly knots: Knots;
  private dealer: Dealer;
  private latest: Dealt;
  /** That of play, and of the dealers before this one. */
  private otherWork: float = 0;

  constructor(placer: Placer, placing: Placing, random: Random) {
    const { dealer, dealt } = placing;
    this.placer = placer;
    this.random = random;
    this.knots = new Knots(dealer.blank, dealer.layout, random);
    this.dealer = dealer;
    this.latest = dealt;
  }

  withWinRate(target: float): Dealt | Refusal {
    const { blank, stock } = this.dealer;
    const player = seekWinRate(this, blank, stock.pairs.length === stock.values.length, target);
    if (player instanceof Refusal) return player;
    return this.rated(player);
  }

  /** @param steering Keeps the boards at a difficulty, if one is asked for. */
  withWinRateAbove(floor: float, steering: EffortSteering | undefined): Dealt | Refusal {
    const extremes = new Extremes();
    let deals = 0;
    do {
      if (deals >= EARLY_DEALS && deals % 2 === 0) this.placeAgain();
      this.latest =
        steering === undefined ? this.dealEasier(deals) : steering.next(this.dealer, this.latest);
      const player = new CarelessPlayer(new Position(this.latest.grid), this.random);
      if (this.meetsFloor(player, floor, deals >= EARLY_DEALS)) return this.rated(player);
      extremes.add(player);
      deals++;
    } while (
      deals < MOST_DEALS &&
      this.work() + (steering === undefined ? 0 : steering.work) < MOST_WORK
    );
    const { low, high } = extremes.measureAgain(this);
    const details: Dictionary<Value> = { minWinRate: floor, deals, low, high };
    if (high >= floor && deals < MOST_DEALS)
      return gaveUp("floor-not-shown", details, [["minWinRate"]]);
    if (steering === undefined) return gaveUp("floor-missed", details, [["minWinRate"]]);
    return gaveUp("floor-missed-at-difficulty", details, [["minWinRate"], ["difficulty"]]);
  }

  dealWithBias(bias: float): CarelessPlayer | Refusal {
    const { dealer, random } = this;
    const hundredths = Math.floor(bias * 100);
    if (hundredths <= 0) {
      const spacing = -quotient(-CLOSEST * hundredths * hundredths, 10_000);
      this.latest = dealer.dealAgain(spacing, this.latest);
    } else {
      const kindOf = dealer.layout.lay(0);
      const values = dealer.stock.values.slice();
      this.knots.tie(kindOf, values, quotient(MOST_KNOTS * hundredths + random.below(100), 100));
      this.latest = dealer.settle(kindOf, values, 1) ?? dealer.dealAgain(0, this.latest);
    }
    return new CarelessPlayer(new Position(this.latest.grid), random);
  }

  play(player: CarelessPlayer, isWatched: boolean): void {
    const before = workOfPlay(player.position);
    if (isWatched) player.watch();
    else player.play();
    this.otherWork += workOfPlay(player.position) - before;
  }

  work(): float {
    return this.placer.work + this.dealer.work + this.otherWork;
  }

  private placeAgain(): void {
    const placing = this.placer.another();
    if (placing === undefined) return;
    this.otherWork += this.dealer.work;
    this.dealer = placing.dealer;
    this.latest = placing.dealt;
  }

  private dealEasier(misses: int): Dealt {
    if (misses === 0) return this.latest;
    return this.dealer.dealAgain(Math.max(CLOSEST, -EASING * misses), this.latest);
  }

  /**
   * Many boards are tried, and some will be lucky. So a board must end two standard errors above the
   * floor, or three in more games once many have failed, and is dropped as soon as it loses faster
   * than one that would. Where games are dear, it may stop early at three.
   */
  private meetsFloor(player: CarelessPlayer, floor: float, isLate: boolean): boolean {
    const { tally } = player;
    const games = isLate ? LATE_FLOOR_GAMES : FLOOR_GAMES;
    const mostLosses = Math.max(0, games - winsNeeded(floor, games, isLate ? 3 : 2));
    do {
      this.play(player, tally.games % WATCH_EVERY === 0);
      const losses = tally.games - tally.wins;
      if (losses > Math.min(mostLosses, GRACE + quotient(mostLosses * tally.games, games)))
        return false;
      const isDear = workOfPlay(player.position) >= DEAR_WORK;
      if (isDear && floor < 1 && tally.wins >= winsNeeded(floor, tally.games, 3)) return true;
    } while (tally.games < games && this.work() < MOST_WORK);
    return tally.games === games;
  }

  /** The latest board, with the careless player's rating and the scanning player's effort. */
  private rated(player: CarelessPlayer): Dealt {
    const { grid, solution } = this.latest;
    const scanner = new ScanningPlayer(new Position(grid), this.random);
    do {
      scanner.watch();
    } while (scanner.tally.games < EFFORT_GAMES && workOfPlay(scanner.position) < EFFORT_WORK);
    const rating = player.tally.rating(player.position);
    rating.effort = rounded(scanner.tally.effort());
    return { grid, solution, rating };
  }
}

/** The wins that stand so many standard errors above a floor. */
function winsNeeded(floor: float, games: int, errors: int): int {
  return Math.ceil(floor * games) + Math.ceil(errors * Math.sqrt(floor * (1 - floor) * games));
}
