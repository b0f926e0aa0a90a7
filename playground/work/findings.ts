/** Judges a level that no options on the page made, and so may have been edited anywhere. */
import type { Level, Phrase } from "../../src/formats/index.ts";
import {
  type Board,
  BoardGame,
  checkBoard,
  checkMap,
  listMoves,
  rate,
  solve,
  type Verdict,
} from "../../src/index.ts";

/** Little enough to be spent at every stroke of an edit. */
const BUDGET = 200_000;

export interface Findings {
  /** A board's. */
  verdict?: Verdict;
  /** A map's broken rules, or why a board cannot be won if the reason is simple. */
  problems: Phrase[];
}

export interface Judged {
  level: Level;
  findings: Findings;
}

/** A result keeps its phrase unlisted, which would not cross from a worker. */
function phrasesOf(results: readonly object[]): Phrase[] {
  return results.flatMap((result) => (result as { phrase?: Phrase }).phrase ?? []);
}

function contradictsItself(board: Board): boolean {
  const { rating, solution } = board;
  if (rating && rating.openingMoves !== listMoves(board).length) return true;
  return (
    solution !== undefined &&
    checkBoard(board, { budget: 1 }).some(({ code }) => code === "bad-solution")
  );
}

/** Without what was true only of the board as it was made. */
export function bare(board: Board): Board {
  const { generator: _g, seed: _s, solution: _m, rating: _r, options: _o, ...rest } = board;
  return rest;
}

function judgeBoard(given: Board, isChanged: boolean): Judged {
  const isStale = isChanged || contradictsItself(given);
  const board = isStale ? { ...bare(given), version: new BoardGame(given).board.version } : given;
  const solved = solve(board, { budget: BUDGET });
  const { verdict, solution } = solved;
  const level = isStale && solution ? { ...board, solution, rating: rate(board) } : board;
  return { level, findings: { verdict, problems: phrasesOf([solved]) } };
}

/** @param isChanged Whether it is known to differ from what its solution and rating describe. */
export function judgeLevel(level: Level, isChanged: boolean): Judged {
  if (level.format === "pathloom-board") return judgeBoard(level, isChanged);
  return { level, findings: { problems: phrasesOf(checkMap(level)) } };
}

export function isSound({ verdict = "solvable", problems }: Findings): boolean {
  return verdict === "solvable" && problems.length === 0;
}
