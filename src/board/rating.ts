import type { CarelessPlayer } from "./careless-player.ts";
import { someLegalPair } from "./legal-pairs.ts";
import type { Rating } from "./types.ts";

/** How many standard deviations a 95% interval reaches to each side. */
const Z = 1.96;

/** Sums up a player's games, of which at least one must have been watched. */
export function ratingOf(player: CarelessPlayer): Rating {
  const { games, wins, movesByTurns } = player;
  // Wilson's interval, which stays honest near 0 and 1, where many boards are.
  const centre = (wins + (Z * Z) / 2) / (games + Z * Z);
  const reach = (Z * Math.sqrt((wins * (games - wins)) / games + (Z * Z) / 4)) / (games + Z * Z);
  const [straight, oneTurn, twoTurns] = movesByTurns.map((moves) =>
    rounded(moves / Math.max(1, player.watchedMoves())),
  );
  let openingMoves = 0;
  someLegalPair(player.position, () => ++openingMoves < 0);
  return {
    winRate: rounded(wins / games),
    winRateLow: rounded(Math.max(0, centre - reach)),
    winRateHigh: rounded(centre + reach),
    choices: rounded(player.choices()),
    openingMoves,
    links: { straight, oneTurn, twoTurns },
    games,
  };
}

function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000;
}
