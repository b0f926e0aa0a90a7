export { type ErrorCode, type FieldPath, PathloomError } from "../core/error.ts";
export type { Problem, Seed } from "../library/types.ts";
export { analyzeMap, bestRoute } from "./analyze.ts";
export { checkMap } from "./check.ts";
export { generateMap } from "./generate.ts";
export { MapRun } from "./run.ts";
export type * from "./types.ts";
