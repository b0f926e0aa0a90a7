import * as v from "valibot";
import { PathloomError } from "../core/error.ts";
import { LIMITS } from "../core/limits.ts";
import {
  formatHeader,
  limitedNumber,
  listOf,
  mustBe,
  numberBetween,
  oneOf,
  option,
  parse,
  storedObject,
  text,
  trueOrFalse,
  wholeNumber,
} from "../core/schema.ts";
import { HOLE, MAX_KIND } from "./cells.ts";
import type { Field } from "./field.ts";
import { GRAVITIES } from "./gravity.ts";
import type { Board, BoardInput, Move } from "./types.ts";

const header = formatHeader("pathloom-board");
const share = numberBetween(0, 1);
const cellMessage = mustBe(`0 (empty), -1 (wall), -2 (hole) or a kind from 1 to ${MAX_KIND}`);

const cellSchema = v.pipe(
  v.number(cellMessage),
  v.integer(cellMessage),
  v.minValue(HOLE, cellMessage),
  v.maxValue(MAX_KIND, cellMessage),
);

export const moveSchema = storedObject({ a: wholeNumber(0), b: wholeNumber(0) });
const solutionSchema = listOf(moveSchema);

const ratingSchema = storedObject({
  winRate: share,
  winRateLow: share,
  winRateHigh: share,
  choices: v.number(mustBe("a number")),
  openingMoves: wholeNumber(0),
  links: storedObject({ straight: share, oneTurn: share, twoTurns: share }),
  games: wholeNumber(1),
});

const fieldEntries = {
  format: v.optional(header.format),
  version: v.optional(header.version),
  rows: limitedNumber(1, LIMITS.boardSide),
  cols: limitedNumber(1, LIMITS.boardSide),
  gravity: option(oneOf(GRAVITIES), "How the tiles slide after every move. Default: none."),
  border: option(trueOrFalse(), "Whether paths may run outside the grid. Default: true."),
  cells: v.pipe(
    listOf(cellSchema),
    v.description("Row by row: 0 is empty, -1 a wall, -2 a hole, 1 or more a tile's kind."),
  ),
};

const fieldSchema = storedObject(fieldEntries);

export const boardSchema = storedObject({
  ...fieldEntries,
  generator: option(text(), "The algorithm that made the board."),
  seed: option(text(), "With options, makes the board again."),
  stage: option(text(), "The campaign stage that the board belongs to."),
  names: option(listOf(text()), "The names of kinds 1, 2…"),
  solution: option(solutionSchema, "Pairs of indexes into cells, as they stand at each move."),
  rating: option(ratingSchema, "What a careless player makes of the board."),
  // Only a record, which a later release may add to: generateBoard checks it when it is used.
  options: option(v.looseObject({}, mustBe("an object")), "With seed, make the board again."),
});

/** The order in which a board's fields are written. */
const FIELD_ORDER: readonly (keyof Board)[] = [
  "format",
  "version",
  "generator",
  "seed",
  "stage",
  "rows",
  "cols",
  "gravity",
  "border",
  "cells",
  "names",
  "solution",
  "rating",
  "options",
];

/** A checked copy of a stored or hand-made board, with its header and rules filled in. */
export function parseBoard(input: unknown, within: readonly string[] = []): Board {
  // Before the schema, which would go through every cell of a huge list first.
  const { cells } = Object(input) as { cells?: unknown };
  if (Array.isArray(cells) && cells.length > LIMITS.boardSide * LIMITS.boardSide) {
    const limit = `${LIMITS.boardSide} × ${LIMITS.boardSide}`;
    const message = `cells is past the limit: a board has at most ${limit}, got ${cells.length}`;
    throw new PathloomError("too-large", message, [within.concat("cells")]);
  }
  const parsed = parse(boardSchema, input, "the board", within);
  return storedBoard({ ...parsed, ...checkSize(parsed) });
}

/** Puts the header on a board and its fields in order, leaving out those that are absent. */
export function storedBoard(fields: Field & Partial<Omit<Board, keyof Field>>): Board {
  const source: Partial<Record<keyof Board, unknown>> = {
    ...fields,
    format: "pathloom-board",
    version: 1,
  };
  const board: Partial<Record<keyof Board, unknown>> = {};
  for (const key of FIELD_ORDER) if (source[key] !== undefined) board[key] = source[key];
  return board as Board;
}

/** Checks only what play needs of a board. The result shares the board's `cells`. */
export function parseField(board: BoardInput): Field {
  // A game may call this on every frame, so the schema runs only to say what is wrong.
  return checkSize(isPlainlySound(board) ? board : parse(fieldSchema, board, "the board"));
}

function isPlainlySound(board: BoardInput & { format?: unknown; version?: unknown }): boolean {
  if (typeof board !== "object" || board === null) return false;
  const { format = "pathloom-board", version = 1, gravity = "none", border = true, cells } = board;
  if (format !== "pathloom-board" || version !== 1 || typeof border !== "boolean") return false;
  if (!isSide(board.rows) || !isSide(board.cols) || !Array.isArray(cells)) return false;
  for (let cell = 0; cell < cells.length; cell++) {
    const value: unknown = cells[cell];
    if (typeof value !== "number" || (value | 0) !== value || value < HOLE) return false;
  }
  return GRAVITIES.indexOf(gravity) >= 0;
}

function isSide(side: number): boolean {
  return Number.isInteger(side) && side >= 1 && side <= LIMITS.boardSide;
}

function checkSize({ rows, cols, cells, gravity = "none", border = true }: BoardInput): Field {
  if (cells.length === rows * cols) return { rows, cols, cells, gravity, border };
  throw new PathloomError(
    "invalid-input",
    `cells has ${cells.length} values, and ${rows} × ${cols} needs ${rows * cols}: give one for every cell, with 0 where it is empty`,
    [["cells"]],
  );
}

/** A copy of the board's solution, if it has one that is at least a list of moves. */
export function soundSolution({ solution }: BoardInput): Move[] | undefined {
  const result = v.safeParse(solutionSchema, solution);
  return result.success ? result.output : undefined;
}
