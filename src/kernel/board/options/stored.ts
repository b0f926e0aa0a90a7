/** A board as it is stored, or made by hand. */
import { check } from "../../core/check.ts";
import { MOST_SIDE } from "../../core/limits.ts";
import { Options } from "../../core/options.ts";
import { invalid, Refusal, tooLarge } from "../../core/refusal.ts";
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
import {
  asChecked,
  asList,
  type Dictionary,
  fieldOf,
  isList,
  isObject,
  type Value,
} from "../../prelude/values.ts";
import { type Grid, HOLE } from "../rules/grid.ts";
import type { Board, Move, Rating } from "../types.ts";
import { BORDER_ENTRY, GRAVITY_ENTRY, SHARE, SIDE } from "./table.ts";

const BOARD_FORMAT = "pathloom-board";
export const TALLY: Schema = whole(0, UNBOUNDED);
export const STORED_MOVES: Schema = listOf(
  recordOf([required("a", TALLY, ""), required("b", TALLY, "")]),
);
const NAMES: Schema = listOf(text());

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
  required("games", whole(1, UNBOUNDED), ""),
]);

/** The fields that play needs. */
const GRID_ENTRIES: readonly Entry[] = [
  optional("format", oneOf([BOARD_FORMAT]), ""),
  optional("version", versionOf(BOARD_FORMAT, 1), ""),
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

const OTHER_ENTRIES: readonly Entry[] = [
  optional("generator", text(), "the algorithm that made the board"),
  optional("seed", text(), "with options, makes the board again"),
  optional("stage", text(), "the campaign stage that the board belongs to"),
  optional("names", NAMES, "the names of kinds 1, 2…"),
  optional("solution", STORED_MOVES, "pairs of indexes into cells, as they stand at each move"),
  optional("rating", STORED_RATING, "what a model player makes of the board"),
  // Only a record, which a later release may add to: it is checked when it is used.
  optional("options", dictionaryOf(text(), anyData()), "with seed, make the board again"),
];

const STORED_GRID: Schema = recordOf(GRID_ENTRIES);
export const STORED_BOARD: Schema = recordOf(GRID_ENTRIES.concat(OTHER_ENTRIES));

/** Checks only what play needs of a board. */
export function readGrid(board: Value): Grid | Refusal {
  const checked = check(STORED_GRID, board, "the-board", []);
  if (checked instanceof Refusal) return checked;
  return gridIn(new Options(STORED_GRID, checked.value));
}

/** A checked copy of a stored or hand-made board, with its header and rules filled in. */
export function readBoard(given: Value, within: readonly string[]): Board | Refusal {
  // Before the schema, which would go through every cell of a huge list first.
  const cells = isObject(given) ? fieldOf(given, "cells") : undefined;
  if (isList(cells) && asList(cells).length > MOST_SIDE * MOST_SIDE) {
    const details: Dictionary<Value> = { side: MOST_SIDE, cells: asList(cells).length };
    return tooLarge("too-many-cells", details, [within.concat(["cells"])]);
  }
  const checked = check(STORED_BOARD, given, "the-board", within);
  if (checked instanceof Refusal) return checked;
  const fields = new Options(STORED_BOARD, checked.value);
  const grid = gridIn(fields);
  if (grid instanceof Refusal) return grid;
  const board = boardOf(grid);
  if (fields.has("generator")) board.generator = fields.text("generator");
  if (fields.has("seed")) board.seed = fields.text("seed");
  if (fields.has("stage")) board.stage = fields.text("stage");
  if (fields.has("names")) board.names = asChecked<string[]>(fields.value("names"));
  if (fields.has("solution")) board.solution = asChecked<Move[]>(fields.value("solution"));
  if (fields.has("rating")) board.rating = asChecked<Rating>(fields.value("rating"));
  if (fields.has("options")) board.options = asChecked<Dictionary<Value>>(fields.value("options"));
  return board;
}

/** A board that holds only a grid. The absent fields are listed to fix the order of a file. */
export function boardOf(grid: Grid): Board {
  return {
    format: BOARD_FORMAT,
    version: 1,
    generator: undefined,
    seed: undefined,
    stage: undefined,
    rows: grid.rows,
    cols: grid.cols,
    gravity: grid.gravity,
    border: grid.border,
    cells: grid.cells.slice(),
    names: undefined,
    solution: undefined,
    rating: undefined,
    options: undefined,
  };
}

export function gridOf(board: Board): Grid {
  const { rows, cols, cells, gravity, border } = board;
  return { rows, cols, cells, gravity, border };
}

/** A copy of the solution of a board that has passed `readGrid`, if it is a list of moves. */
export function soundSolution(board: Value): Move[] | undefined {
  const solution = fieldOf(board, "solution");
  if (solution === undefined) return undefined;
  const checked = check(STORED_MOVES, solution, "the-board", []);
  if (checked instanceof Refusal) return undefined;
  return asChecked<Move[]>(checked.value);
}

/** A copy of the names of a board that has passed `readGrid`, or none if they are not sound. */
export function soundNames(board: Value): string[] {
  const checked = check(NAMES, fieldOf(board, "names"), "the-board", []);
  if (checked instanceof Refusal) return [];
  return asChecked<string[]>(checked.value);
}

function gridIn(fields: Options): Grid | Refusal {
  const rows = fields.whole("rows");
  const cols = fields.whole("cols");
  const cells = asChecked<int[]>(fields.value("cells"));
  if (cells.length !== rows * cols) {
    const details: Dictionary<Value> = { cells: cells.length, rows, cols, needed: rows * cols };
    return invalid("wrong-cell-count", details, [["cells"]]);
  }
  return { rows, cols, cells, gravity: fields.text("gravity"), border: fields.flag("border") };
}
