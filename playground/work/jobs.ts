/** All that can take long, and so runs in a worker. */

import type {
  Board,
  Change,
  Hint,
  MapAnalysis,
  Rating,
  RouteMap,
  SavedGame,
  SolveResult,
} from "../../src/index.ts";
import { analyzeMap, BoardGame, rate, solve } from "../../src/index.ts";
import { measureCampaign } from "./curve.ts";
import { makeLevel, presetRules } from "./level.ts";
import { openFile } from "./open-file.ts";
import { writeFiles } from "./write-files.ts";

/** Far more than a game can spend on its UI thread, since the next move cancels the search. */
const JUDGING_BUDGET = 200_000;

function reshuffle(saved: SavedGame): { saved: SavedGame; change: Change } {
  const game = BoardGame.restore(saved);
  const change = game.reshuffle();
  return { saved: game.save(), change };
}

/** A job may `report` its result so far, any number of times, before it returns the whole. */
export const JOBS = {
  level: makeLevel,
  preset: presetRules,
  curve: measureCampaign,
  open: openFile,
  write: writeFiles,
  analyze: ({ map, from }: { map: RouteMap; from?: number }): MapAnalysis =>
    analyzeMap(map, { from }),
  rate: (board: Board): Rating => board.rating ?? rate(board),
  solve: (board: Board): SolveResult => solve(board),
  judge: (saved: SavedGame): Hint => BoardGame.restore(saved).hint({ budget: JUDGING_BUDGET }),
  reshuffle,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
