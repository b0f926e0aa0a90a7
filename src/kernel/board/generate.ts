import { Random } from "../core/random.ts";
import { impossible, Refusal } from "../core/refusal.ts";
import { resolveSeed } from "../core/seed.ts";
import type { int } from "../prelude/numbers.ts";
import type { Value } from "../prelude/values.ts";
import { drawKinds, fillTiles } from "./deal/fills.ts";
import { Placer } from "./deal/placer.ts";
import { type Dealt, type Stock, stockOf, withKinds } from "./deal/tiles.ts";
import { drawCells, scatterOn } from "./obstacles/scatter.ts";
import { countedTiles } from "./options/counts.ts";
import { BOARD_GENERATOR, type BoardPlan, planBoard, recordOptions } from "./options/plan.ts";
import { boardOf } from "./options/stored.ts";
import { listTileCells, WALL, withLayers } from "./rules/grid.ts";
import { Tuner } from "./tune/tuner.ts";
import { TOLERANCE } from "./tune/win-rate.ts";
import type { Board } from "./types.ts";

/** A board that can be won under its own rules. The same seed and options give the same board. */
export function generateBoard(given: Value): Board | Refusal {
  const plan = planBoard(given);
  if (plan instanceof Refusal) return plan;
  const { options } = plan;
  const { names } = plan.kinds;
  const seed = resolveSeed(options.value("seed"));
  const random = new Random(seed, BOARD_GENERATOR);
  const stock = stockOf(options.has("counts") ? countedTiles(options) : drawTiles(plan, random));
  const dealt = options.flag("solvable")
    ? dealToOrder(plan, stock, random)
    : shuffle(plan, stock, random);
  if (dealt instanceof Refusal) return dealt;
  const board = boardOf(dealt.grid);
  if (names.length > 0) board.names = names;
  if (options.flag("solvable")) board.solution = dealt.solution;
  board.rating = dealt.rating;
  board.generator = BOARD_GENERATOR;
  board.seed = seed;
  board.options = recordOptions(plan);
  return board;
}

function drawTiles(plan: BoardPlan, random: Random): int[] {
  const { count, pool, named } = plan.kinds;
  const kinds = named.length > 0 ? named : drawKinds(count, pool, random);
  return fillTiles(plan.options.text("fill"), plan.tiles, kinds, random);
}

function dealToOrder(plan: BoardPlan, stock: Stock, random: Random): Dealt | Refusal {
  const { options } = plan;
  const trapless = refuseTrapless(plan);
  if (trapless !== undefined) return trapless;
  const placer = new Placer(plan.blank, plan.scatter, stock, random);
  const placing = placer.first(options.has("difficulty") || options.has("winRate"));
  if (placing instanceof Refusal) return placing;
  const tuner = new Tuner(placer, placing, random);
  if (options.has("winRate")) return tuner.withWinRate(options.number("winRate"));
  if (options.has("minWinRate")) {
    const floor = options.number("minWinRate");
    if (!options.has("difficulty")) return tuner.withFloor(floor);
    return tuner.withDifficultyAndFloor(options.number("difficulty"), floor);
  }
  if (options.has("difficulty")) return tuner.withDifficulty(options.number("difficulty"));
  return placing.dealt;
}

/** Without walls, links join all the tiles into one web, so one kind or couple always has a move. */
function refuseTrapless(plan: BoardPlan): Refusal | undefined {
  const { options, blank, kinds } = plan;
  const { walls, stacks, ice } = plan.scatter;
  const obstacles = walls + stacks + ice + blank.frozen.length + blank.under.length;
  const hasTraps = kinds.count > 1 || obstacles > 0 || blank.cells.indexOf(WALL) >= 0;
  if (hasTraps || !options.has("winRate")) return undefined;
  const winRate = options.number("winRate");
  if (winRate >= 1 - TOLERANCE) return undefined;
  return impossible("one-kind", { winRate }, [["winRate"], ["kinds"]]);
}

/** A plain shuffle, which may well not be winnable. */
function shuffle(plan: BoardPlan, stock: Stock, random: Random): Dealt {
  const { scatter } = plan;
  const { isPartnered } = plan.blank;
  const blank = scatterOn(plan.blank, scatter, random);
  const frozen = blank.frozen.concat(drawCells(listTileCells(blank), scatter.ice, random));
  const kinds: int[] = [];
  for (const pair of stock.pairs) {
    const kind = stock.values[pair];
    kinds.push(isPartnered ? 2 * kind - 1 : kind);
    kinds.push(isPartnered ? 2 * kind : kind);
  }
  random.shuffle(kinds);
  return {
    grid: withKinds(withLayers(blank, blank.cells, blank.under, frozen), kinds, isPartnered),
    solution: [],
  };
}
