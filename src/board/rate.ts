import * as v from "valibot";
import { LIMITS } from "../core/limits.ts";
import { createRandom } from "../core/random.ts";
import { limitedNumber, optionsObject, parse } from "../core/schema.ts";
import { seedSchema } from "../core/seed.ts";
import { CarelessPlayer } from "./careless-player.ts";
import { Position } from "./position.ts";
import { ratingOf } from "./rating.ts";
import { parseField } from "./schema.ts";
import type { BoardInput, RateOptions, Rating } from "./types.ts";

const DEFAULT_GAMES = 1000;
/** Without `games`, play stops after about this much work. */
const DEFAULT_WORK = 40_000_000;

const rateOptionsSchema = optionsObject({
  games: v.optional(limitedNumber(1, LIMITS.games)),
  seed: v.optional(seedSchema(LIMITS.seedLength)),
});

/**
 * Measures a board by the games of a careless player, who picks uniformly among the legal pairs.
 *
 * @example
 * rate({ rows: 1, cols: 4, cells: [1, 1, 2, 2] }).winRate; // 1
 */
export function rate(board: BoardInput, options: RateOptions = {}): Rating {
  const position = new Position(parseField(board));
  const { games, seed = "" } = parse(rateOptionsSchema, options, "rate options");
  const player = new CarelessPlayer(position, createRandom(String(seed), "rate"));
  const maxWork = games === undefined ? DEFAULT_WORK : Infinity;
  while (player.games < (games ?? DEFAULT_GAMES) && position.work < maxWork) player.watch();
  return ratingOf(player);
}
