import { type Options, readOptions } from "../core/options.ts";
import { Random } from "../core/random.ts";
import { impossible, Refusal } from "../core/refusal.ts";
import { resolveSeed } from "../core/seed.ts";
import { sortInts } from "../prelude/lists.ts";
import type { float, int } from "../prelude/numbers.ts";
import { asFloat, getEntry, isNumber, type Value } from "../prelude/values.ts";
import { blameArrangement } from "./deal/blame.ts";
import { Dealer } from "./deal/dealer.ts";
import { Placer } from "./deal/placer.ts";
import { type Dealt, stockOf } from "./deal/tiles.ts";
import { NO_SCATTER } from "./obstacles/scatter.ts";
import { BOARD_GENERATOR } from "./options/plan.ts";
import { boardOf, gridOf, readBoard } from "./options/stored.ts";
import { RESHUFFLE_OPTIONS } from "./options/table.ts";
import { EMPTY, type Grid } from "./rules/grid.ts";
import { familyOf } from "./rules/match.ts";
import { Position } from "./rules/position.ts";
import { unpairedKind } from "./solver/simple-flaws.ts";
import { Tuner } from "./tune/tuner.ts";
import type { Board } from "./types.ts";

/** Ice can strand a tile in most games and not in all, so it is worth many walks. */
const MOST_DEALS: int = 12;

/**
 * The same tiles in the same occupied cells, arranged so that the board can be won to the end, with
 * its solution. What described the old arrangement (`seed`, `options`, `rating`) is left out,
 * but for the difficulty that it was made at.
 */
export function reshuffle(given: Value, givenOptions: Value): Board | Refusal {
  const old = readBoard(given, []);
  if (old instanceof Refusal) return old;
  const options = readOptions(RESHUFFLE_OPTIONS, givenOptions, "reshuffle-options");
  if (options instanceof Refusal) return options;
  const random = new Random(resolveSeed(options.value("seed")), "reshuffle");
  const dealt = dealAgain(new Position(gridOf(old)), old, options, random);
  if (dealt instanceof Refusal) return dealt;
  const board = boardOf(dealt.grid);
  passOnDifficulty(old, board);
  board.stage = old.stage;
  board.names = old.names;
  board.data = old.data;
  board.solution = dealt.solution;
  return board;
}

/** Deals the tiles of a position that was reached from `board`. Ice and stacks stay in their cells. */
export function dealAgain(
  position: Position,
  board: Board,
  options: Options,
  random: Random,
): Dealt | Refusal {
  const odd = refuseUnpaired(position, board);
  if (odd !== undefined) return odd;
  const grid = position.grid();
  if (position.roster.size === 0) return { grid, solution: [] };
  const dealt = redeal(grid, difficultyOf(board, options), random);
  if (dealt instanceof Refusal) return blameArrangement(dealt);
  return dealt;
}

/** No arrangement helps a tile that has none to match it. */
export function refuseUnpaired(position: Position, board: Board): Refusal | undefined {
  const cause = unpairedKind(position, board.names ?? []);
  if (cause !== undefined) return impossible("odd-reshuffle", { cause }, []);
  return undefined;
}

/** The family of each tile, in rising order. */
function familiesOn(grid: Grid): int[] {
  const tiles: int[] = [];
  for (const kind of grid.cells.concat(grid.under)) {
    if (kind > EMPTY) tiles.push(familyOf(grid, kind));
  }
  sortInts(tiles);
  return tiles;
}

/** Deals the tiles of a grid again, in the cells that they occupy. */
export function redeal(grid: Grid, difficulty: float | undefined, random: Random): Dealt | Refusal {
  const dealer = new Dealer(grid, stockOf(familiesOn(grid)), 0, random);
  let fair = dealer.dealFairly();
  for (let deals = 1; fair === undefined && deals < MOST_DEALS; deals++) fair = dealer.dealAnyhow();
  const first = fair === undefined ? dealer.dealBySearch() : fair;
  if (first instanceof Refusal) return first;
  if (difficulty === undefined) return first;
  const placer = new Placer(grid, NO_SCATTER, dealer.stock, random);
  return new Tuner(placer, { dealer, dealt: first }, random).withDifficulty(difficulty);
}

/** The one asked for, or else the one that the board was made at. */
function difficultyOf(board: Board, options: Options): float | undefined {
  return options.has("difficulty") ? options.number("difficulty") : recordedDifficulty(board);
}

/** Lets a board that comes from a generated one be reshuffled as that one would be. */
export function passOnDifficulty(from: Board, to: Board): void {
  if (from.generator !== BOARD_GENERATOR) return;
  to.generator = from.generator;
  const difficulty = recordedDifficulty(from);
  if (difficulty !== undefined) to.options = { difficulty };
}

/** A stored `board/1` records a difficulty too, but on another scale. */
function recordedDifficulty(board: Board): float | undefined {
  if (board.generator !== BOARD_GENERATOR || board.options === undefined) return undefined;
  const recorded = getEntry(board.options, "difficulty");
  const isSound = isNumber(recorded) && asFloat(recorded) >= 0 && asFloat(recorded) <= 1;
  return isSound ? asFloat(recorded) : undefined;
}
