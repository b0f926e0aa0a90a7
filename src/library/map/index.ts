export { type ErrorCode, type FieldPath, PathloomError } from "../error.ts";
export type { GameData, Problem, Seed } from "../types.ts";
export { analyzeMap, bestRoute, checkMap, generateMap } from "./functions.ts";
export { MapRun } from "./map-run.ts";
export { survey } from "./survey.ts";
export type * from "./survey-types.ts";
export type * from "./types.ts";
