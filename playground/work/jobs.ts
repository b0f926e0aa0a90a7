/** All that can take long, and so runs in a worker. */

import type { Board, MapAnalysis, Rating, RouteMap, SolveResult } from "../../src/index.ts";
import { analyzeMap, rate, solve } from "../../src/index.ts";
import { measureCampaign } from "./curve.ts";
import { judge } from "./judge.ts";
import { makeLevel } from "./level.ts";
import { mend } from "./mend.ts";
import { openFiles } from "./open-file.ts";
import { writeBatch } from "./pack.ts";
import { surveyRules } from "./survey.ts";
import { openWords } from "./words.ts";
import { writeFiles } from "./write-files.ts";

/** Tuning for effort plays few games, too few to tell a win rate by. */
const FEWEST_GAMES = 100;

function rateWithEffort(board: Board, report: (rating: Rating) => void): Rating {
  const { rating: recorded } = board;
  const rating = recorded && recorded.games >= FEWEST_GAMES ? recorded : rate(board);
  report(rating);
  return { ...rating, effort: recorded?.effort ?? rate(board, { player: "scanning" }).effort };
}

/** A job may `report` its result so far, any number of times, before it returns the whole. */
export const JOBS = {
  level: makeLevel,
  curve: measureCampaign,
  open: openFiles,
  words: openWords,
  write: writeFiles,
  pack: writeBatch,
  survey: surveyRules,
  analyze: ({ map, from }: { map: RouteMap; from?: number }): MapAnalysis =>
    analyzeMap(map, { from }),
  rate: rateWithEffort,
  solve: (board: Board): SolveResult => solve(board),
  judge,
  mend,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
