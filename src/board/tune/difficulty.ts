import type { CarelessPlayer } from "../careless-player.ts";
import type { Candidate, Candidates } from "./candidates.ts";

/** The work that may go into dealing a race's entrants, and into rating its winner. */
const ENTRY_WORK = 460_000;
const RATING_WORK = 300_000;
/** The hardest boards are the rarest, so the field grows with the difficulty. */
const FEWEST_ENTRANTS = 12;
const MOST_ENTRANTS = 96;
const FIRST_ROUND_GAMES = 4;
const RATING_GAMES = 100;
const WATCH_EVERY = 12;
/** The chance of a knot is what `difficulty` has above this, times `KNOT_SLOPE`. */
const KNOTS_FROM = 0.75;
const KNOT_SLOPE = 3;

/**
 * Deals a board at a difficulty from 0 to 1, by two means that both rise with it. The deals hold
 * ever fewer dominoes, and at the top a knot. And of a field of such deals, a race picks the one
 * whose rank from easiest to hardest is `difficulty`: each round keeps the half around that rank,
 * and plays twice as many games on it.
 */
export function tuneDifficulty(candidates: Candidates, difficulty: number): Candidate {
  const ease = (1 - difficulty) * (1 - difficulty);
  const entrants = Math.max(FEWEST_ENTRANTS, MOST_ENTRANTS * (3 * difficulty - 2));
  const playOnce = (player: CarelessPlayer): void =>
    candidates.play(player, player.games % WATCH_EVERY === 0);
  let field: Candidate[] = [];
  do {
    const entrant = candidates.next(ease, KNOT_SLOPE * (difficulty - KNOTS_FROM));
    playOnce(entrant.player);
    field.push(entrant);
  } while (field.length < entrants && candidates.work() < ENTRY_WORK);
  for (let games = FIRST_ROUND_GAMES; field.length > 1; games *= 2) {
    for (const { player } of field) {
      while (player.games < games) playOnce(player);
    }
    const kept = field.length >> 1;
    const first = Math.round(difficulty * (field.length - kept));
    field = easiestFirst(field).slice(first, first + kept);
  }
  const { deal } = field[0];
  const player = candidates.playerOf(deal);
  do {
    playOnce(player);
  } while (player.games < RATING_GAMES && player.position.work < RATING_WORK);
  return { deal, player };
}

function easiestFirst(field: readonly Candidate[]): Candidate[] {
  // A product, so that where one measure cannot vary the other decides.
  const ranked = field.map((candidate, place) => {
    const { wins, games } = candidate.player;
    const choices = candidate.player.choices();
    return { candidate, place, ease: ((wins + 0.25) / (games + 1)) * choices * choices };
  });
  // Not every engine's sort is stable.
  ranked.sort((a, b) => b.ease - a.ease || a.place - b.place);
  return ranked.map(({ candidate }) => candidate);
}
