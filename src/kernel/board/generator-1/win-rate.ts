import { gaveUp, impossible, Refusal } from "../../core/refusal.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { CarelessPlayer } from "../tune/careless-player.ts";
import type { Tally } from "../tune/tally.ts";
import type { Candidate, Candidates } from "./candidates.ts";

const MOST_WORK: float = 60_000_000;
const MOST_CANDIDATES: int = 3000;
/** How far a board's true rate may be from the target, and how far its measured one. */
const TOLERANCE: float = 0.05;
const MEASURED_TOLERANCE: float = 0.025;
/** Games enough for a standard error of 0.015; or of 0.011 under gravity, where time allows. */
const STILL_GAMES_PER_VARIANCE: float = 4400;
const FALLING_GAMES_PER_VARIANCE: float = 8800;
const LEAST_VARIANCE: float = 0.02;
const FEWEST_GAMES: int = 120;
const WATCHED_GAMES: int = 8;
/** How fast the deals' bias follows their misses. */
const STEERING: float = 0.08;
const RANGE_GAMES: int = 100;

/**
 * Deals until a board's careless win rate is measured to be the target. A candidate is dropped as
 * soon as its wins stray two standard deviations, which for most is within a few games, and each
 * miss steers the next deal easier or harder.
 */
export function dealForWinRate(candidates: Candidates, target: float): Candidate | Refusal {
  const isStill = candidates.blank.gravity === "none";
  // Without gravity a move breaks no link, and with two of a kind there is no wrong partner.
  if (target < 1 - TOLERANCE && isStill && hasOnlyPairs(candidates.tiles)) {
    return impossible("no-traps", { winRate: target }, [["winRate"], ["kinds"]]);
  }
  const variance = Math.max(target * (1 - target), LEAST_VARIANCE);
  const perVariance = isStill ? STILL_GAMES_PER_VARIANCE : FALLING_GAMES_PER_VARIANCE;
  const games = Math.max(FEWEST_GAMES, Math.ceil(perVariance * variance));
  // The players that seem to have the hardest and the easiest board.
  const extremes: CarelessPlayer[] = [];
  // From -1 (all dominoes) through 0 (a fair shuffle) to 1 (always with a knot).
  let bias: float = 0;
  let deals = 0;
  while (deals < MOST_CANDIDATES && !isSpent(candidates)) {
    const candidate = candidates.next(Math.max(0, -bias * bias * bias), bias);
    if (candidate instanceof Refusal) return candidate;
    const { player } = candidate;
    const { tally } = player;
    do {
      candidates.play(player, tally.games >= games - WATCHED_GAMES);
    } while (tally.games < games && isInReach(tally, target, variance) && !isSpent(candidates));
    const miss = surplus(tally, target) / tally.games;
    if (tally.games === games && Math.abs(miss) <= MEASURED_TOLERANCE) return candidate;
    noteExtreme(extremes, player);
    if (miss > 0) bias = Math.min(1, bias + STEERING);
    if (miss < 0) bias = Math.max(-1, bias - STEERING);
    deals++;
  }
  const one = measureAgain(candidates, extremes[0]);
  const other = measureAgain(candidates, extremes[1]);
  return gaveUp(
    isSpent(candidates) ? "win-rate-too-slow" : "win-rate-missed",
    { winRate: target, deals, low: Math.min(one, other), high: Math.max(one, other) },
    [["winRate"]],
  );
}

function hasOnlyPairs(tiles: readonly int[]): boolean {
  for (let at = 2; at < tiles.length; at++) {
    if (tiles[at] === tiles[at - 2]) return false;
  }
  return true;
}

function isSpent(candidates: Candidates): boolean {
  return candidates.work() >= MOST_WORK;
}

function surplus(tally: Tally, target: float): float {
  return tally.wins - target * tally.games;
}

function isInReach(tally: Tally, target: float, variance: float): boolean {
  return Math.abs(surplus(tally, target)) <= Math.max(1, 2 * Math.sqrt(variance * tally.games));
}

function noteExtreme(extremes: CarelessPlayer[], player: CarelessPlayer): void {
  while (extremes.length < 2) extremes.push(player);
  if (player.tally.winRate() < extremes[0].tally.winRate()) extremes[0] = player;
  if (player.tally.winRate() > extremes[1].tally.winRate()) extremes[1] = player;
}

/** The few games that made a board stand out flatter it, so only new ones count. */
function measureAgain(candidates: Candidates, player: CarelessPlayer): float {
  const { tally } = player;
  const { games, wins } = tally;
  const lastWork = candidates.work() + MOST_WORK / 16;
  do {
    candidates.play(player, false);
  } while (tally.games < games + RANGE_GAMES && candidates.work() < lastWork);
  return (tally.wins - wins) / (tally.games - games);
}
