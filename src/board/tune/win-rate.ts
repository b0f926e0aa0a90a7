import { PathloomError } from "../../core/error.ts";
import { plural } from "../../core/wording.ts";
import type { CarelessPlayer } from "../careless-player.ts";
import type { Candidate, Candidates } from "./candidates.ts";

const MAX_WORK = 60_000_000;
const MAX_CANDIDATES = 3000;
/** How far a board's true rate may be from the target, and how far its measured one. */
const TOLERANCE = 0.05;
const MEASURED_TOLERANCE = 0.025;
/** Games enough for a standard error of 0.015; or of 0.011 under gravity, where time allows. */
const GAMES_PER_VARIANCE = { still: 4400, falling: 8800 };
const FEWEST_GAMES = 120;
const WATCHED_GAMES = 8;
/** How fast the deals' bias follows their misses. */
const STEERING = 0.08;
const RANGE_GAMES = 100;

/**
 * Deals until a board's careless win rate is measured to be the target. A candidate is dropped as
 * soon as its wins stray two standard deviations, which for most is within a few games, and each
 * miss steers the next deal easier or harder.
 */
export function tuneWinRate(candidates: Candidates, target: number): Candidate {
  refuseIfTrapless(candidates, target);
  const variance = Math.max(target * (1 - target), 0.02);
  const motion = candidates.dealer.blank.gravity === "none" ? "still" : "falling";
  const games = Math.max(FEWEST_GAMES, Math.ceil(GAMES_PER_VARIANCE[motion] * variance));
  const isSpent = (): boolean => candidates.work() >= MAX_WORK;
  const misses = new Extremes();
  // From -1 (all dominoes) through 0 (a fair shuffle) to 1 (always with a knot).
  let bias = 0;
  let tried = 0;
  for (; tried < MAX_CANDIDATES && !isSpent(); tried++) {
    const candidate = candidates.next(Math.max(0, -bias * bias * bias), bias);
    const { player } = candidate;
    const surplus = (): number => player.wins - target * player.games;
    do {
      candidates.play(player, player.games >= games - WATCHED_GAMES);
    } while (
      player.games < games &&
      Math.abs(surplus()) <= Math.max(1, 2 * Math.sqrt(variance * player.games)) &&
      !isSpent()
    );
    const miss = surplus() / player.games;
    if (player.games === games && Math.abs(miss) <= MEASURED_TOLERANCE) return candidate;
    misses.add(player);
    bias = Math.max(-1, Math.min(1, bias + STEERING * Math.sign(miss)));
  }
  const [low, high] = misses.players().map((player) => measureAgain(candidates, player));
  const range = `${Math.min(low, high).toFixed(2)} to ${Math.max(low, high).toFixed(2)}`;
  const advice = isSpent()
    ? "boards this large are slow to measure, so use difficulty instead"
    : "ask for a rate in that range, use difficulty, or change kinds, size or gravity";
  throw new PathloomError(
    "gave-up",
    `winRate ${target} was not reached in ${plural(tried, "deal")}, whose win rates ran from about ${range}: ${advice}`,
    [["winRate"]],
  );
}

/** Without gravity a move breaks no link, and with two of a kind there is no wrong partner. */
function refuseIfTrapless({ dealer, tiles }: Candidates, target: number): void {
  if (target >= 1 - TOLERANCE || dealer.blank.gravity !== "none") return;
  if (tiles.some((kind, at) => kind === tiles[at + 2])) return;
  throw new PathloomError(
    "impossible",
    `winRate ${target} is out of reach: with two tiles of each kind and no gravity there are no traps, so win rates run from 1 to 1: lower kinds, add gravity, or use difficulty`,
    [["winRate"], ["kinds"]],
  );
}

/** The players that seem to have the hardest and the easiest board. */
class Extremes {
  private hardest: CarelessPlayer | undefined;
  private easiest: CarelessPlayer | undefined;

  add(player: CarelessPlayer): void {
    const rate = ({ wins, games }: CarelessPlayer): number => wins / games;
    if (!this.hardest || rate(player) < rate(this.hardest)) this.hardest = player;
    if (!this.easiest || rate(player) > rate(this.easiest)) this.easiest = player;
  }

  players(): CarelessPlayer[] {
    return [this.hardest, this.easiest] as CarelessPlayer[];
  }
}

/** The few games that made a board stand out flatter it, so only new ones count. */
function measureAgain(candidates: Candidates, player: CarelessPlayer): number {
  const { games, wins } = player;
  const lastWork = candidates.work() + MAX_WORK / 16;
  do {
    candidates.play(player, false);
  } while (player.games < games + RANGE_GAMES && candidates.work() < lastWork);
  return (player.wins - wins) / (player.games - games);
}
