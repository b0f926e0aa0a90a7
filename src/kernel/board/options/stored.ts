/** Reads a board as it is stored, or made by hand, and turns a grid back into one. */
import { check } from "../../core/check.ts";
import { MOST_SIDE } from "../../core/limits.ts";
import { Options } from "../../core/options.ts";
import { invalid, Refusal, tooLarge } from "../../core/refusal.ts";
import { flags } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import {
  asChecked,
  asFloat,
  asInt,
  asList,
  type Dictionary,
  fieldOf,
  isList,
  isObject,
  isWhole,
  type Value,
} from "../../prelude/values.ts";
import { countTiles, EMPTY, type Grid, hasPlainTiles, nameCell } from "../rules/grid.ts";
import type { Board, Move, Rating, Version } from "../types.ts";
import { isDrawnOrShifting, readSliding } from "./gravities.ts";
import {
  BOARD_FORMAT,
  KIND_NAMES,
  NEWEST_BOARD,
  STORED_BOARDS,
  STORED_GRIDS,
  STORED_MOVES,
} from "./stored-schema.ts";

/** The fields of a checked board that have no default. */
interface StoredGrid {
  rows: int;
  cols: int;
  cells: int[];
  under?: int[];
  frozen?: int[];
  match?: string;
}

/** Checks only what play needs of a board. */
export function readGrid(board: Value): Grid | Refusal {
  const schema = STORED_GRIDS[versionIn(board) - 1];
  const checked = check(schema, board, "the-board", []);
  if (checked instanceof Refusal) return checked;
  return gridIn(asChecked<StoredGrid>(checked.value), new Options(schema, checked.value));
}

/** A checked copy of a stored or hand-made board, with its header and rules filled in. */
export function readBoard(given: Value, within: readonly string[]): Board | Refusal {
  // Before the schema, which would go through every cell of a huge list first.
  const cells = isObject(given) ? fieldOf(given, "cells") : undefined;
  if (isList(cells) && asList(cells).length > MOST_SIDE * MOST_SIDE) {
    const details: Dictionary<Value> = { side: MOST_SIDE, cells: asList(cells).length };
    return tooLarge("too-many-cells", details, [within.concat(["cells"])]);
  }
  const schema = STORED_BOARDS[versionIn(given) - 1];
  const checked = check(schema, given, "the-board", within);
  if (checked instanceof Refusal) return checked;
  const fields = new Options(schema, checked.value);
  const grid = gridIn(asChecked<StoredGrid>(checked.value), fields);
  if (grid instanceof Refusal) return grid;
  const board = boardOf(grid);
  if (fields.has("generator")) board.generator = fields.text("generator");
  if (fields.has("seed")) board.seed = fields.text("seed");
  if (fields.has("stage")) board.stage = fields.text("stage");
  if (fields.has("names")) board.names = asChecked<string[]>(fields.value("names"));
  if (fields.has("solution")) board.solution = asChecked<Move[]>(fields.value("solution"));
  if (fields.has("rating")) board.rating = asChecked<Rating>(fields.value("rating"));
  if (fields.has("options")) board.options = asChecked<Dictionary<Value>>(fields.value("options"));
  if (fields.has("data")) board.data = asChecked<Dictionary<Value>>(fields.value("data"));
  return board;
}

/** A board that holds only a grid. The absent fields are listed to fix the order of a file. */
export function boardOf(grid: Grid): Board {
  const { gravities, gravityMap, frozen, under } = grid;
  return {
    format: BOARD_FORMAT,
    version: versionNeeded(grid),
    generator: undefined,
    seed: undefined,
    stage: undefined,
    rows: grid.rows,
    cols: grid.cols,
    gravity: gravities[0],
    gravitySequence: gravities.length > 1 ? gravities.slice() : undefined,
    gravityMap: gravityMap.length > 0 ? gravityMap.slice() : undefined,
    settle: grid.isShifting ? "shift" : undefined,
    border: grid.border,
    match: grid.isPartnered ? "partner" : undefined,
    cells: grid.cells.slice(),
    under: under.length > 0 ? under.slice() : undefined,
    frozen: frozen.length > 0 ? frozen.slice() : undefined,
    names: undefined,
    solution: undefined,
    rating: undefined,
    options: undefined,
    data: undefined,
  };
}

/** The oldest whose readers, which pass over newer fields, would not misplay the board. */
function versionNeeded(grid: Grid): Version {
  if (grid.gravityMap.length > 0 || grid.isShifting) return 3;
  return hasPlainTiles(grid) && grid.gravities.length === 1 ? 1 : 2;
}

export function gridOf(board: Board): Grid {
  const { rows, cols, cells, border } = board;
  return {
    rows,
    cols,
    cells,
    border,
    gravities: board.gravitySequence ?? [board.gravity],
    gravityMap: board.gravityMap ?? [],
    isShifting: board.settle !== undefined,
    frozen: board.frozen ?? [],
    under: board.under ?? [],
    isPartnered: board.match !== undefined,
  };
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
  const names = fieldOf(board, "names");
  if (names === undefined) return [];
  const checked = check(KIND_NAMES, names, "the-board", []);
  if (checked instanceof Refusal) return [];
  return asChecked<string[]>(checked.value);
}

/**
 * In a board that names an older version, a field with a name from a newer one is the game's own. But
 * arrows or `shift` can only be rules, which a designer has added without minding the version.
 */
export function versionIn(board: Value): int {
  const version = isObject(board) ? fieldOf(board, "version") : undefined;
  const isOlder = isWhole(version) && asFloat(version) >= 1 && asFloat(version) < NEWEST_BOARD;
  return isOlder && !isDrawnOrShifting(board) ? asInt(version) : NEWEST_BOARD;
}

function gridIn(stored: StoredGrid, fields: Options): Grid | Refusal {
  const { rows, cols, cells } = stored;
  const hasUnder = stored.under !== undefined;
  const under = stored.under ?? [];
  if (cells.length !== rows * cols) return refuseCount("cells", cells.length, rows, cols);
  if (hasUnder && under.length !== cells.length) {
    return refuseCount("under", under.length, rows, cols);
  }
  const sliding = readSliding(fields, rows, cols);
  if (sliding instanceof Refusal) return sliding;
  const { gravities, gravityMap, isShifting } = sliding;
  const frozen: int[] = [];
  const border = fields.flag("border");
  const isPartnered = stored.match !== undefined;
  const grid: Grid = {
    rows,
    cols,
    cells,
    border,
    gravities,
    gravityMap,
    isShifting,
    frozen,
    under,
    isPartnered,
  };
  for (let cell = 0; cell < under.length; cell++) {
    if (under[cell] !== EMPTY && cells[cell] <= EMPTY) return refuseBareCell(grid, "under", cell);
  }
  if (hasUnder && countTiles(under) === 0) under.length = 0;
  if (stored.frozen === undefined) return grid;

  const isFrozen = flags(cells.length, false);
  for (const cell of stored.frozen) {
    if (cell >= cells.length || cells[cell] <= EMPTY) return refuseBareCell(grid, "frozen", cell);
    isFrozen[cell] = true;
  }
  for (let cell = 0; cell < cells.length; cell++) {
    if (isFrozen[cell]) frozen.push(cell);
  }
  return grid;
}

function refuseCount(name: string, cells: int, rows: int, cols: int): Refusal {
  const details: Dictionary<Value> = { name, cells, rows, cols, needed: rows * cols };
  return invalid("wrong-cell-count", details, [[name]]);
}

function refuseBareCell(grid: Grid, name: string, cell: int): Refusal {
  return invalid("obstacle-without-tile", { name, cell: nameCell(grid, cell) }, [[name]]);
}
