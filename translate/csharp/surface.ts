/** Which of the kernel's tables and records are public in C#. What they hold follows by itself. */
import type { ResultClass } from "./results.ts";

/** By the name of each table's constant. `BOARD_OPTIONS` gives `BoardOptions`. */
export const OPTIONS: Record<string, [subject: string, summary: string]> = {
  BOARD_OPTIONS: ["board-options", "The options of `Levels.GenerateBoard`."],
  SOLVE_OPTIONS: ["solve-options", "The solver's options. A hint's default is smaller."],
  RATE_OPTIONS: ["rate-options", "The options of `Levels.Rate`."],
  RESHUFFLE_OPTIONS: ["reshuffle-options", "The options of `Levels.Reshuffle`."],
  GAME_RESHUFFLE_OPTIONS: ["reshuffle-options", "The options of `BoardGame.Reshuffle`."],
  MAP_OPTIONS: ["map-options", "The options of `Levels.GenerateMap`."],
  SPIRE_OPTIONS: ["spire-options", "The options of `Levels.GenerateSpireMap`."],
  ROUTE_OPTIONS: ["route-options", "Which routes of a map are considered."],
  VISIT_OPTIONS: ["visit-options", "The options of `MapRun.Visit`."],
};

/** By the name of each record. */
export const RESULTS: Record<string, ResultClass> = {
  Board: { isLevel: true, stored: "STORED_BOARD", options: "BoardOptions" },
  RouteMap: { isLevel: true, stored: "STORED_MAP", options: "MapOptions" },
  Solved: { name: "SolveResult", worded: "reason" },
  Problem: { worded: "message" },
  Change: { isExtended: true },
  Hint: {},
  SavedGame: {},
  SavedRun: {},
  MapAnalysis: {},
  ScoredRoute: {},
};

/** The texts that results hold. The model has their types only as `string`. */
export const CHOICES: Record<string, readonly string[]> = {
  ErrorCode: ["invalid-input", "impossible", "gave-up", "too-large"],
  GameStatus: ["playing", "stuck", "won"],
  Verdict: ["solvable", "unsolvable", "undecided"],
};
