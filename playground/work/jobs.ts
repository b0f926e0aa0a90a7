/** All that can take long, and so runs in a worker. */

import type { Board, MapAnalysis, Rating, RouteMap, SolveResult } from "../../src/index.ts";
import { analyzeMap, rate, solve } from "../../src/index.ts";
import { measureCampaign } from "./curve.ts";
import { judge, reshuffle } from "./judge.ts";
import { makeLevel } from "./level.ts";
import { openFiles } from "./open-file.ts";
import { writeBatch } from "./pack.ts";
import { writeFiles } from "./write-files.ts";

/** A job may `report` its result so far, any number of times, before it returns the whole. */
export const JOBS = {
  level: makeLevel,
  curve: measureCampaign,
  open: openFiles,
  write: writeFiles,
  pack: writeBatch,
  analyze: ({ map, from }: { map: RouteMap; from?: number }): MapAnalysis =>
    analyzeMap(map, { from }),
  rate: (board: Board): Rating => board.rating ?? rate(board),
  solve: (board: Board): SolveResult => solve(board),
  judge,
  reshuffle,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
