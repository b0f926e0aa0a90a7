import { risingOrder } from "../../core/order.ts";
import { Refusal } from "../../core/refusal.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { workOfPlay } from "../deal/work.ts";
import type { CarelessPlayer } from "../tune/careless-player.ts";
import type { Candidate, Candidates } from "./candidates.ts";

/** The work that may go into dealing a race's entrants, and into rating its winner. */
const ENTRY_WORK: float = 460_000;
const RATING_WORK: float = 300_000;
/** The hardest boards are the rarest, so the entrants grow in number with the difficulty. */
const FEWEST_ENTRANTS: float = 12;
const MOST_ENTRANTS: float = 96;
const FIRST_ROUND_GAMES: int = 4;
const RATING_GAMES: int = 100;
const WATCH_EVERY: int = 12;
/** The chance of a knot is what `difficulty` has above this, times `KNOT_SLOPE`. */
const KNOTS_FROM: float = 0.75;
const KNOT_SLOPE: float = 3;

/**
 * Deals a board at a difficulty from 0 to 1, by two means that both rise with it. The deals hold
 * ever fewer dominoes, and at the top a knot. And of many such deals, a race picks the one whose
 * rank from easiest to hardest is `difficulty`: each round keeps the half around that rank, and
 * plays twice as many games on it.
 */
export function raceForDifficulty(candidates: Candidates, difficulty: float): Candidate | Refusal {
  const ease = (1 - difficulty) * (1 - difficulty);
  const wanted = Math.max(FEWEST_ENTRANTS, MOST_ENTRANTS * (3 * difficulty - 2));
  let entrants: Candidate[] = [];
  do {
    const entrant = candidates.next(ease, KNOT_SLOPE * (difficulty - KNOTS_FROM));
    if (entrant instanceof Refusal) return entrant;
    playOnce(candidates, entrant.player);
    entrants.push(entrant);
  } while (entrants.length < wanted && candidates.work() < ENTRY_WORK);

  for (let games = FIRST_ROUND_GAMES; entrants.length > 1; games *= 2) {
    for (const entrant of entrants) {
      while (entrant.player.tally.games < games) playOnce(candidates, entrant.player);
    }
    const kept = entrants.length >> 1;
    const first = Math.round(difficulty * (entrants.length - kept));
    entrants = easiestFirst(entrants).slice(first, first + kept);
  }

  const { deal } = entrants[0];
  const player = candidates.playerOf(deal);
  do {
    playOnce(candidates, player);
  } while (player.tally.games < RATING_GAMES && workOfPlay(player.position) < RATING_WORK);
  return { deal, player };
}

function playOnce(candidates: Candidates, player: CarelessPlayer): void {
  candidates.play(player, player.tally.games % WATCH_EVERY === 0);
}

function easiestFirst(entrants: readonly Candidate[]): Candidate[] {
  const hardness: float[] = [];
  for (const entrant of entrants) {
    const { tally } = entrant.player;
    const choices = tally.choices();
    // A product, so that where one measure cannot vary the other decides.
    hardness.push(-(((tally.wins + 0.25) / (tally.games + 1)) * choices * choices));
  }
  const ranked: Candidate[] = [];
  for (const at of risingOrder(hardness)) ranked.push(entrants[at]);
  return ranked;
}
