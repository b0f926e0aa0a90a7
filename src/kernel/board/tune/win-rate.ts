/** The search for a win rate. It decides levels. */
import { gaveUp, impossible, Refusal } from "../../core/refusal.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { type Grid, isStill } from "../rules/grid.ts";
import type { CarelessPlayer } from "./careless-player.ts";
import type { Tally } from "./tally.ts";

const MOST_WORK: float = 60_000_000;
const MOST_CANDIDATES: int = 3000;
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
const RANGE_GAMES: int = 100;

/** Deals the boards that the search tries, and counts the work. */
export interface WinRateSource {
  /** A player of a new board: from -1 (all dominoes) through 0 (a fair shuffle) to 1 (knotted). */
  dealWithBias(bias: float): CarelessPlayer | Refusal;
  play(player: CarelessPlayer, isWatched: boolean): void;
  work(): float;
}

/**
 * Deals until a board's careless win rate is measured to be the target, and returns the player of
 * that last board. One is dropped as soon as its wins stray two standard deviations, which for most
 * is within a few games, and each miss steers the next deal easier or harder.
 */
export function seekWinRate(
  source: WinRateSource,
  blank: Grid,
  hasOnlyPairs: boolean,
  target: float,
): CarelessPlayer | Refusal {
  // Without gravity a move breaks no link, and with two of a kind there is no wrong partner.
  if (target < 1 - TOLERANCE && isStill(blank) && hasOnlyPairs) {
    return impossible("no-traps", { winRate: target }, [["winRate"], ["kinds"]]);
  }
  const variance = Math.max(target * (1 - target), LEAST_VARIANCE);
  const perVariance = isStill(blank) ? STILL_GAMES_PER_VARIANCE : FALLING_GAMES_PER_VARIANCE;
  const games = Math.max(FEWEST_GAMES, Math.ceil(perVariance * variance));
  const extremes = new Extremes();
  let bias: float = 0;
  let deals = 0;
  do {
    const player = source.dealWithBias(bias);
    if (player instanceof Refusal) return player;
    const { tally } = player;
    do {
      source.play(player, tally.games >= games - WATCHED_GAMES);
    } while (tally.games < games && isInReach(tally, target, variance) && !isSpent(source));
    const miss = surplus(tally, target) / tally.games;
    if (tally.games === games && Math.abs(miss) <= MEASURED_TOLERANCE) return player;
    extremes.add(player);
    if (miss > 0) bias = Math.min(1, bias + STEERING);
    if (miss < 0) bias = Math.max(-1, bias - STEERING);
    deals++;
  } while (deals < MOST_CANDIDATES && !isSpent(source));
  const { low, high } = extremes.measureAgain(source);
  const reason = deals < FEW_DEALS ? "win-rate-too-slow" : "win-rate-missed";
  return gaveUp(reason, { winRate: target, deals, low, high }, [["winRate"]]);
}

function isSpent(source: WinRateSource): boolean {
  return source.work() >= MOST_WORK;
}

function surplus(tally: Tally, target: float): float {
  return tally.wins - target * tally.games;
}

function isInReach(tally: Tally, target: float, variance: float): boolean {
  return Math.abs(surplus(tally, target)) <= Math.max(1, 2 * Math.sqrt(variance * tally.games));
}

export interface RateRange {
  low: float;
  high: float;
}

/** The players that seem to have the hardest and the easiest board, for a refusal to quote. */
export class Extremes {
  private readonly players: CarelessPlayer[] = [];

  add(player: CarelessPlayer): void {
    const { players } = this;
    while (players.length < 2) players.push(player);
    if (player.tally.winRate() < players[0].tally.winRate()) players[0] = player;
    if (player.tally.winRate() > players[1].tally.winRate()) players[1] = player;
  }

  /** The few games that made a board stand out flatter it, so only new ones count. */
  measureAgain(source: WinRateSource): RateRange {
    const one = freshRate(source, this.players[0]);
    const other = freshRate(source, this.players[1]);
    return { low: Math.min(one, other), high: Math.max(one, other) };
  }
}

function freshRate(source: WinRateSource, player: CarelessPlayer): float {
  const { tally } = player;
  const { games, wins } = tally;
  const lastWork = source.work() + MOST_WORK / 16;
  do {
    source.play(player, false);
  } while (tally.games < games + RANGE_GAMES && source.work() < lastWork);
  return (tally.wins - wins) / (tally.games - games);
}
