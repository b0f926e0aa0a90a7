import { type Options, readOptions } from "../../core/options.ts";
import { Random } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import { resolveSeed } from "../../core/seed.ts";
import type { float } from "../../prelude/numbers.ts";
import type { Value } from "../../prelude/values.ts";
import { workOfPlay } from "../deal/work.ts";
import { readGrid } from "../options/stored.ts";
import { RATE_OPTIONS } from "../options/table.ts";
import { Position } from "../rules/position.ts";
import type { Rating } from "../types.ts";
import { CarelessPlayer } from "./careless-player.ts";
import { ScanningPlayer } from "./scanning-player.ts";
import type { Player } from "./tally.ts";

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
  if (options.text("player") === "scanning") {
    const scanning = new ScanningPlayer(position, random);
    watchGames(scanning, position, options);
    return scanning.rating();
  }
  const careless = new CarelessPlayer(position, random);
  watchGames(careless, position, options);
  return careless.tally.rating(position);
}

function watchGames(player: Player, position: Position, options: Options): void {
  const isCapped = !options.has("games");
  for (let games = options.whole("games"); games > 0; games--) {
    player.watch();
    if (isCapped && workOfPlay(position) >= MOST_WORK) break;
  }
}
