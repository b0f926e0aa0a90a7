/** What a campaign's chart, summary and table know of a level. */
import { rate } from "../library/board/index.ts";
import { effortOf } from "../library/pack/effort.ts";
import { isMap, type Level, parseLevel } from "./level.ts";

/** One level of a pack, measured. A map has no measures. */
export interface ChartPoint {
  /** The level's index in its pack. */
  index: number;
  /** The careless player's, as `choices` is. */
  winRate?: number;
  choices?: number;
  /** Absent for a stored `board/1`, whose difficulty is no effort. */
  effort?: number;
}

/** Enough to place a win rate within 0.07, 19 times in 20. */
const GAMES = 200;

/** As much as a board's own rating tells, which takes no play. */
export function recordedPoint(level: Level, index: number): ChartPoint {
  if (isMap(level) || level.rating === undefined) return { index };
  const { winRate, choices, effort } = level.rating;
  // The win rate beside an effort may be the scanning player's, and of few games.
  return effort === undefined ? { index, winRate, choices } : { index, effort };
}

/** Measures a level for {@link drawChart}: by its rating where that tells, and otherwise by play. */
export function chartPoint(level: Level, index: number): ChartPoint {
  const board = parseLevel(level);
  if (isMap(board)) return { index };
  const recorded = recordedPoint(board, index);
  const { winRate, choices } =
    recorded.winRate === undefined ? rate(board, { games: GAMES, seed: board.seed }) : recorded;
  const point = { index, winRate, choices };
  return board.generator === "board/1" ? point : { ...point, effort: effortOf(board) };
}
