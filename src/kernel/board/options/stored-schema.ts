/** What a stored board holds. */
import { DATA_ENTRY } from "../../core/data.ts";
import { MOST_SIDE } from "../../core/limits.ts";
import {
  anyData,
  dictionaryOf,
  type Entry,
  listOf,
  numberBetween,
  oneOf,
  optional,
  recordOf,
  required,
  type Schema,
  text,
  UNBOUNDED,
  versionOf,
  whole,
  worded,
} from "../../core/schema.ts";
import { type int, MOST_INT } from "../../prelude/numbers.ts";
import { HOLE } from "../rules/grid.ts";
import { GRAVITY_MAP_ENTRY, SETTLE_ENTRY } from "./gravities.ts";
import { BORDER_ENTRY, GRAVITY_ENTRY, SEQUENCE_ENTRY, SHARE, SIDE } from "./table.ts";

export const BOARD_FORMAT = "pathloom-board";
export const NEWEST_BOARD: int = 3;
export const TALLY: Schema = whole(0, MOST_INT);
export const STORED_MOVES: Schema = listOf(
  recordOf([required("a", TALLY, ""), required("b", TALLY, "")]),
);
export const KIND_NAMES: Schema = listOf(text());

const STORED_RATING: Schema = recordOf([
  required("winRate", SHARE, ""),
  required("winRateLow", SHARE, ""),
  required("winRateHigh", SHARE, ""),
  required("choices", numberBetween(-UNBOUNDED, UNBOUNDED), ""),
  required("openingMoves", TALLY, ""),
  required(
    "links",
    recordOf([
      required("straight", SHARE, ""),
      required("oneTurn", SHARE, ""),
      required("twoTurns", SHARE, ""),
    ]),
    "",
  ),
  required("games", whole(1, MOST_INT), ""),
  optional("effort", numberBetween(0, UNBOUNDED), ""),
]);

/** The fields that play needs. */
const GRID_ENTRIES: readonly Entry[] = [
  optional("format", oneOf([BOARD_FORMAT]), ""),
  optional("version", versionOf(BOARD_FORMAT, NEWEST_BOARD), ""),
  required("rows", SIDE, ""),
  required("cols", SIDE, ""),
  GRAVITY_ENTRY,
  BORDER_ENTRY,
  required(
    "cells",
    listOf(worded(whole(HOLE, MOST_INT), "a-cell")),
    "row by row: 0 is empty, -1 a wall, -2 a hole, 1 or more a tile's kind",
  ),
];

const VERSION_2_ENTRIES: readonly Entry[] = [
  SEQUENCE_ENTRY,
  optional("match", oneOf(["partner"]), "kind 2k − 1 matches only kind 2k"),
  optional("under", listOf(whole(0, MOST_INT)), "for each cell, the kind beneath its tile, or 0"),
  optional("frozen", listOf(whole(0, MOST_SIDE * MOST_SIDE)), "the cells whose tile is frozen"),
];

const VERSION_3_ENTRIES: readonly Entry[] = [GRAVITY_MAP_ENTRY, SETTLE_ENTRY];

const OTHER_ENTRIES: readonly Entry[] = [
  optional("generator", text(), "the algorithm that made the board"),
  optional("seed", text(), "with options, makes the board again"),
  optional("stage", text(), "the campaign stage that the board belongs to"),
  optional("names", KIND_NAMES, "the names of kinds 1, 2…"),
  optional("solution", STORED_MOVES, "pairs of indexes into cells, as they stand at each move"),
  optional("rating", STORED_RATING, "what a model player makes of the board"),
  // Only a record, which a later release may add to: it is checked when it is used.
  optional("options", dictionaryOf(text(), anyData()), "with seed, make the board again"),
  DATA_ENTRY,
];

/** For each version from 1, what play needs of a board; and then all that it holds. */
export const STORED_GRIDS: readonly Schema[] = [
  recordOf(GRID_ENTRIES),
  recordOf(GRID_ENTRIES.concat(VERSION_2_ENTRIES)),
  recordOf(GRID_ENTRIES.concat(VERSION_2_ENTRIES).concat(VERSION_3_ENTRIES)),
];
const STORED_BOARD_1: Schema = withOtherEntries(STORED_GRIDS[0]);
export const STORED_BOARD: Schema = withOtherEntries(STORED_GRIDS[2]);
export const STORED_BOARDS: readonly Schema[] = [
  STORED_BOARD_1,
  withOtherEntries(STORED_GRIDS[1]),
  STORED_BOARD,
];

function withOtherEntries(grid: Schema): Schema {
  return recordOf(grid.entries.concat(OTHER_ENTRIES));
}
