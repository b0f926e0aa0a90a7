import { collectProblems, type Problem } from "../core/problem.ts";
import { Position } from "./position.ts";
import { replay } from "./replay.ts";
import { parseBoard } from "./schema.ts";
import { DEFAULT_BUDGET, parseBudget, solve } from "./solver/solve.ts";
import type { BoardInput, SolveOptions } from "./types.ts";

/**
 * Everything that is wrong with a board; empty for one that is proved winnable. The codes are
 * `malformed`, `bad-solution` (the stored one does not clear it), `unsolvable` and `undecided`.
 */
export function checkBoard(board: BoardInput, options: SolveOptions = {}): Problem[] {
  const budget = parseBudget(options, DEFAULT_BUDGET);
  return collectProblems(() => {
    const { solution, ...parsed } = parseBoard(board);
    const problems: Problem[] = [];
    if (solution !== undefined) {
      const { fault } = replay(new Position(parsed), solution);
      if (fault === undefined) return problems;
      problems.push({ code: "bad-solution", message: fault });
    }
    const { verdict, reason = "every order of moves ends with tiles left" } = solve(parsed, {
      budget,
    });
    if (verdict === "unsolvable") {
      problems.push({ code: verdict, message: `the board cannot be won: ${reason}` });
    } else if (verdict === "undecided") {
      const message = `the board was not decided in ${budget} steps: raise the budget`;
      problems.push({ code: verdict, message });
    }
    return problems;
  });
}
