/** What a face may call. Each function takes unchecked values, and returns its answer or a refusal. */
export { checkMap } from "./check/check-map.ts";
export { readMap } from "./check/stored.ts";
export { generateMap, MapMaker } from "./generate.ts";
export { planMap } from "./options/planner.ts";
export { analyzeMap, bestRoute, ROUTE_OPTIONS } from "./routes/analyze.ts";
export { saveRun } from "./run/own-fields.ts";
export { newRun, Run, restoreRun, VISIT_OPTIONS } from "./run/run.ts";
export { readWalkableMap } from "./run/walkable.ts";
