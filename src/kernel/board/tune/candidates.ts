/** What the searches for a win rate share: boards to try, a careless player for each, and a budget. */
import type { Random } from "../../core/random.ts";
import { type float, type int, quotient } from "../../prelude/numbers.ts";
import type { Dealer } from "../deal/dealer.ts";
import { CLOSEST } from "../deal/layout.ts";
import type { Placer, Placing } from "../deal/placer.ts";
import type { Dealt } from "../deal/tiles.ts";
import { workOfPlay } from "../deal/work.ts";
import { Position } from "../rules/position.ts";
import { CarelessPlayer } from "./careless-player.ts";
import { Knots } from "./knots.ts";
import type { Steering } from "./steering.ts";

const MOST_WORK: float = 60_000_000;
const MOST_KNOTS: int = 8;
/** The new games, and the most work, with which a refusal measures each end of its range. */
const RANGE_GAMES: int = 100;
const RANGE_WORK: float = MOST_WORK / 16;

export interface Candidate {
  dealt: Dealt;
  player: CarelessPlayer;
}

export interface RateRange {
  low: float;
  high: float;
}

/** Deals boards with more dominoes or more knots, and has a careless player try them. */
export class Candidates {
  /** The work at which a search ends. */
  budget: float = MOST_WORK;
  dealer: Dealer;
  private readonly placer: Placer;
  private readonly random: Random;
  private readonly knots: Knots;
  private latest: Dealt;
  /** The boards that seem the hardest and the easiest of those that missed. */
  private readonly extremes: Candidate[] = [];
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

  /** A board with a player who has not yet tried it. */
  of(dealt: Dealt): Candidate {
    this.latest = dealt;
    return { dealt, player: new CarelessPlayer(new Position(dealt.grid), this.random) };
  }

  /** The last board, which at first is the one that proved the placing. */
  last(): Candidate {
    return this.of(this.latest);
  }

  spaced(spacing: int): Candidate {
    return this.of(this.dealer.dealAgain(spacing, this.latest));
  }

  steered(steering: Steering): Candidate {
    return this.of(steering.next(this.dealer, this.latest).dealt);
  }

  /** @param bias From -1 (all dominoes) through 0 (a fair shuffle) to 1 (knotted). */
  biased(bias: float): Candidate {
    const { dealer, random } = this;
    const hundredths = Math.floor(bias * 100);
    if (hundredths <= 0) return this.spaced(-quotient(-CLOSEST * hundredths * hundredths, 10_000));
    const kindOf = dealer.layout.lay(0);
    const values = dealer.stock.values.slice();
    this.knots.tie(kindOf, values, quotient(MOST_KNOTS * hundredths + random.below(100), 100));
    return this.of(dealer.settle(kindOf, values, 1) ?? dealer.dealAgain(0, this.latest));
  }

  /** Moves the walls, gaps and stacks of later boards, if the request leaves their places open. */
  placeAgain(): void {
    const placing = this.placer.another("any");
    if (placing === undefined) return;
    this.otherWork += this.dealer.work;
    this.dealer = placing.dealer;
    this.latest = placing.dealt;
  }

  play(player: CarelessPlayer, isWatched: boolean): void {
    const before = workOfPlay(player.position);
    if (isWatched) player.watch();
    else player.play();
    this.charge(workOfPlay(player.position) - before);
  }

  charge(work: float): void {
    this.otherWork += work;
  }

  work(): float {
    return this.placer.work + this.dealer.work + this.otherWork;
  }

  isSpent(): boolean {
    return this.work() >= this.budget;
  }

  noteMiss(candidate: Candidate): void {
    const { extremes } = this;
    const rate = candidate.player.tally.winRate();
    while (extremes.length < 2) extremes.push(candidate);
    if (rate < extremes[0].player.tally.winRate()) extremes[0] = candidate;
    if (rate > extremes[1].player.tally.winRate()) extremes[1] = candidate;
  }

  /** Of the hardest and the easiest miss, the one that came nearer to a win rate. */
  nearestTo(rate: float): Dealt {
    const { extremes } = this;
    const middle = (extremes[0].player.tally.winRate() + extremes[1].player.tally.winRate()) / 2;
    return extremes[rate < middle ? 0 : 1].dealt;
  }

  /** The win rates that the misses span. The few games that made one stand out flatter it, so only new ones count. */
  range(): RateRange {
    const one = this.freshRate(this.extremes[0].player);
    const other = this.freshRate(this.extremes[1].player);
    return { low: Math.min(one, other), high: Math.max(one, other) };
  }

  private freshRate(player: CarelessPlayer): float {
    const { tally } = player;
    const { games, wins } = tally;
    const lastWork = this.work() + RANGE_WORK;
    do {
      this.play(player, false);
    } while (tally.games < games + RANGE_GAMES && this.work() < lastWork);
    return (tally.wins - wins) / (tally.games - games);
  }
}
