/** Which of the kernel's tables and records are public in C#. What they hold follows by itself. */
import type { Feature } from "../parts.ts";
import type { ResultClass } from "./results.ts";

/** By the name of each table's constant. `BOARD_OPTIONS` gives `BoardOptions`. */
export const OPTIONS: Record<Feature, Record<string, [subject: string, summary: string]>> = {
  board: {
    BOARD_OPTIONS: ["board-options", "The options of `Levels.GenerateBoard`."],
    SOLVE_OPTIONS: ["solve-options", "The solver's options."],
    RATE_OPTIONS: ["rate-options", "The options of `Levels.Rate`."],
    RESHUFFLE_OPTIONS: ["reshuffle-options", "The options of `Levels.Reshuffle`."],
    GAME_RESHUFFLE_OPTIONS: ["reshuffle-options", "The options of `BoardGame.Reshuffle`."],
    SPAWN_OPTIONS: ["spawn-options", "The options of `BoardGame.Spawn`."],
    EDIT_OPTIONS: ["the-edit", "What `BoardGame.Edit` changes."],
  },
  map: {
    MAP_OPTIONS: ["map-options", "The options of `Levels.GenerateMap`."],
    SPIRE_OPTIONS: ["spire-options", "The options of `Levels.GenerateSpireMap`."],
    ROUTE_OPTIONS: ["route-options", "Which routes of a map are considered."],
    VISIT_OPTIONS: ["visit-options", "The options of `MapRun.Visit`."],
  },
  pack: {},
};

/** Classes within options that have a better name than the one that follows from their option. */
export const RENAMED: Record<string, string> = {
  AddOptions: "NewTile",
  AtOptions: "FloorLayoutOptions",
};

/** By the name of each record. */
export const RESULTS: Record<Feature, Record<string, ResultClass>> = {
  board: {
    Board: { isLevel: true, stored: "STORED_BOARD", options: "BoardOptions" },
    Solved: { name: "SolveResult", worded: "reason" },
    Problem: { worded: "message" },
    Change: { isExtended: true },
    Hint: {},
    SavedGame: {},
  },
  map: {
    RouteMap: { isLevel: true, stored: "STORED_MAP", options: "MapOptions" },
    Problem: { worded: "message" },
    SavedRun: {},
    MapAnalysis: {},
    ScoredRoute: {},
  },
  pack: {},
};

/** The texts that results hold. The model has their types only as `string`. */
export const CHOICES: Record<string, readonly string[]> = {
  ErrorCode: ["invalid-input", "impossible", "gave-up", "too-large"],
  GameStatus: ["playing", "stuck", "won"],
  Verdict: ["solvable", "unsolvable", "undecided"],
};
