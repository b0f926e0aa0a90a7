import { readOptions } from "../../core/options.ts";
import { type Phrase, type Problem, Refusal, say } from "../../core/refusal.ts";
import type { Schema } from "../../core/schema.ts";
import type { float, int } from "../../prelude/numbers.ts";
import type { Value } from "../../prelude/values.ts";
import { gridOf, readBoard, readGrid, soundNames, soundSolution } from "../options/stored.ts";
import { SOLVE_OPTIONS } from "../options/table.ts";
import { Position } from "../rules/position.ts";
import { movesOf, replay } from "../rules/referee.ts";
import type { Move, Verdict } from "../types.ts";
import { Cursor } from "./cursor.ts";
import { DeadPositions } from "./dead-positions.ts";
import { Inquiry } from "./inquiry.ts";
import { type Outcome, search } from "./search.ts";
import { simpleFlaw } from "./simple-flaws.ts";

/** Under gravity, the explorer takes turns with the search for one part in so many of the budget. */
const SHARED_PART: int = 8;

export interface Solved {
  verdict: Verdict;
  /** The moves that clear a solvable board. */
  solution?: Move[];
  /** Why the board is unsolvable, when the reason is simple. A face words it as `reason`. */
  flaw?: Phrase;
  /** How much of the budget was spent. */
  steps: float;
}

export function readBudget(table: Schema, given: Value): float | Refusal {
  const options = readOptions(table, given, "solve-options");
  if (options instanceof Refusal) return options;
  return options.number("budget");
}

/**
 * Decides whether a board can be won under its own rules. The verdict is never wrong: when the
 * budget runs out, it is `undecided`. A solution that the board carries is tried first.
 */
export function solve(board: Value, options: Value): Solved | Refusal {
  const grid = readGrid(board);
  if (grid instanceof Refusal) return grid;
  const budget = readBudget(SOLVE_OPTIONS, options);
  if (budget instanceof Refusal) return budget;
  const position = new Position(grid);
  const stored = soundSolution(board);
  if (
    stored !== undefined &&
    stored.length <= budget &&
    replay(position, stored).fault === undefined
  ) {
    return { verdict: "solvable", solution: stored, steps: stored.length };
  }
  return decide(position, soundNames(board), budget);
}

/** Everything that is wrong with a board; nothing for one that is proved winnable. */
export function checkBoard(given: Value, options: Value): Problem[] | Refusal {
  const budget = readBudget(SOLVE_OPTIONS, options);
  if (budget instanceof Refusal) return budget;
  const problems: Problem[] = [];
  const board = readBoard(given, []);
  if (board instanceof Refusal) {
    problems.push({ code: "malformed", phrase: board.phrase });
    return problems;
  }
  const position = new Position(gridOf(board));
  const { solution } = board;
  if (solution !== undefined) {
    const { fault } = replay(position, solution);
    if (fault === undefined) return problems;
    problems.push({ code: "bad-solution", phrase: fault });
  }
  const { verdict, flaw } = decide(position, soundNames(given), budget);
  if (verdict === "unsolvable") {
    const cause = flaw ?? say("every-order-loses", {});
    problems.push({ code: verdict, phrase: say("unsolvable", { cause }) });
  }
  if (verdict === "undecided")
    problems.push({ code: verdict, phrase: say("undecided", { budget }) });
  return problems;
}

function decide(position: Position, names: readonly string[], budget: float): Solved {
  const flaw = simpleFlaw(position, names);
  if (flaw !== undefined) return { verdict: "unsolvable", flaw, steps: 0 };
  const { verdict, pairs, steps } = position.movesKeep
    ? search(position, budget)
    : exploreAndSearch(position, budget);
  if (verdict !== "solvable") return { verdict, steps };
  return { verdict, solution: movesOf(position, pairs), steps };
}

function exploreAndSearch(position: Position, budget: float): Outcome {
  const cursor = new Cursor(position.opening);
  const inquiry = new Inquiry(cursor, new DeadPositions(cursor.position), [], []);
  const shared = Math.floor(budget / SHARED_PART);
  // The search wins many boards at its first try, so a head start often spares setting the explorer up.
  const headStart = Math.min(position.roster.size >> 1, shared);
  inquiry.searchFor(headStart);
  inquiry.advance(shared - headStart);
  if (inquiry.verdict === "undecided") inquiry.searchFor(budget - shared);
  return {
    verdict: inquiry.verdict,
    pairs: inquiry.line,
    steps: Math.min(inquiry.steps(), budget),
  };
}
