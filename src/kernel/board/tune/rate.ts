import { readOptions } from "../../core/options.ts";
import { Random } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import { resolveSeed } from "../../core/seed.ts";
import type { float } from "../../prelude/numbers.ts";
import type { Value } from "../../prelude/values.ts";
import { workOfPlay } from "../generator-1/work.ts";
import { readGrid } from "../options/stored.ts";
import { RATE_OPTIONS } from "../options/table.ts";
import { Position } from "../rules/position.ts";
import type { Rating } from "../types.ts";
import { CarelessPlayer } from "./careless-player.ts";

/** Unless `games` is given, play stops after about this much work. */
const MOST_WORK: float = 40_000_000;

/** Measures a board by the games of a model player. */
export function rate(board: Value, given: Value): Rating | Refusal {
  const grid = readGrid(board);
  if (grid instanceof Refusal) return grid;
  const options = readOptions(RATE_OPTIONS, given, "rate-options");
  if (options instanceof Refusal) return options;
  const position = new Position(grid);
  const random = new Random(resolveSeed(options.value("seed")), "rate");
  const player = new CarelessPlayer(position, random);
  const games = options.whole("games");
  while (player.tally.games < games && (options.has("games") || workOfPlay(position) < MOST_WORK)) {
    player.watch();
  }
  return player.tally.rating(position);
}
