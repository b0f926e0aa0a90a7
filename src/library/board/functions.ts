import * as kernel from "../../kernel/board/index.ts";
import type { Problem } from "../types.ts";
import { withPhrase } from "../voice.ts";
import { withOwnFields } from "./own-fields.ts";
import { publicBoard } from "./stored.ts";
import type {
  Board,
  BoardInput,
  BoardOptions,
  GeneratedBoard,
  Move,
  Point,
  RateOptions,
  Rating,
  ReshuffleOptions,
  SolveOptions,
  SolveResult,
} from "./types.ts";
import { voice } from "./voice.ts";

/**
 * Generates a board that can be won under its own gravity, walls and border, with the moves that
 * win it. The same seed and options always give the same board.
 *
 * @example
 * const board = generateBoard({ seed: "daily-7", rows: 6, cols: 10, gravity: "down" });
 */
export function generateBoard(options?: BoardOptions): GeneratedBoard {
  return publicBoard(voice.answer(kernel.generateBoard(options))) as GeneratedBoard;
}

/**
 * The path that would remove the tiles in cells `a` and `b`: the corners of the one with fewest
 * turns, then shortest, both ends included. It is `null` unless the cells hold two tiles that match
 * and that a path joins.
 *
 * @example
 * findPath({ rows: 1, cols: 2, cells: [7, 7] }, 0, 1); // [{ row: 0, col: 0 }, { row: 0, col: 1 }]
 */
export function findPath(board: BoardInput, a: number, b: number): Point[] | null {
  const path = voice.answer(kernel.findPath(board, a, b));
  return path.length === 0 ? null : path;
}

/** Every legal move, with `a` below `b`, sorted by `a` and then by `b`. */
export function listMoves(board: BoardInput): Move[] {
  return voice.answer(kernel.listMoves(board));
}

/**
 * Decides whether a board can be won under its own rules. The verdict is never wrong: when the
 * budget runs out, it is `"undecided"`. A solution that the board carries is tried first.
 *
 * @example
 * solve({ rows: 2, cols: 2, cells: [1, 2, 2, 1] }).verdict; // "unsolvable"
 */
export function solve(board: BoardInput, options?: SolveOptions): SolveResult {
  const { verdict, solution, flaw, steps } = voice.answer(kernel.solve(board, options));
  if (flaw !== undefined) return withPhrase({ verdict, reason: voice.word(flaw), steps }, flaw);
  return solution === undefined ? { verdict, steps } : { verdict, solution, steps };
}

/**
 * Everything that is wrong with a board; empty for one that is proved winnable. The codes are
 * `malformed`, `bad-solution` (the stored one does not clear it), `unsolvable` and `undecided`.
 */
export function checkBoard(board: BoardInput, options?: SolveOptions): Problem[] {
  return voice.problems(voice.answer(kernel.checkBoard(board, options)));
}

/**
 * Measures a board by the games of a model player: by default one who picks uniformly among the
 * legal pairs.
 *
 * @example
 * rate({ rows: 1, cols: 4, cells: [1, 1, 2, 2] }).winRate; // 1
 */
export function rate(board: BoardInput, options?: RateOptions): Rating {
  return voice.answer(kernel.rate(board, options));
}

/**
 * The same tiles in the same occupied cells, arranged so that the board can be won to the end, with
 * its solution. What described the old arrangement (`seed`, `options`, `rating`) is left out,
 * but for the difficulty that it was made at.
 */
export function reshuffle(board: BoardInput, options?: ReshuffleOptions): Board {
  const dealt = publicBoard(voice.answer(kernel.reshuffle(board, options)));
  return withOwnFields(dealt, kernel.ownBoardFields(board));
}
