import { option, optionsObject, parse, wholeNumber } from "../../core/schema.ts";
import { Position } from "../position.ts";
import { movesOf, replay } from "../replay.ts";
import { parseField, soundSolution } from "../schema.ts";
import type { BoardInput, SolveOptions, SolveResult } from "../types.ts";
import { search } from "./search.ts";
import { simpleFlaw } from "./simple-flaws.ts";

export const DEFAULT_BUDGET = 500_000;

const solveOptionsSchema = optionsObject({
  budget: option(wholeNumber(0), "How many steps the search may take."),
});

export function parseBudget(options: SolveOptions, fallback: number): number {
  return parse(solveOptionsSchema, options, "solve options").budget ?? fallback;
}

/**
 * Decides whether a board can be won under its own rules. The verdict is never wrong: when the
 * budget runs out, it is `"undecided"`. A solution that the board carries is tried first.
 *
 * @example
 * solve({ rows: 2, cols: 2, cells: [1, 2, 2, 1] }).verdict; // "unsolvable"
 */
export function solve(board: BoardInput, options: SolveOptions = {}): SolveResult {
  const field = parseField(board);
  const budget = parseBudget(options, DEFAULT_BUDGET);
  const position = new Position(field);
  const stored = soundSolution(board);
  if (
    stored !== undefined &&
    stored.length <= budget &&
    replay(position, stored).fault === undefined
  ) {
    return { verdict: "solvable", solution: stored, steps: stored.length };
  }
  const reason = simpleFlaw(position, board.names);
  if (reason !== undefined) return { verdict: "unsolvable", reason, steps: 0 };
  const { verdict, pairs, steps } = search(position, budget);
  return verdict === "solvable"
    ? { verdict, solution: movesOf(position, pairs), steps }
    : { verdict, steps };
}
