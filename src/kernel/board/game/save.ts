/** The form of a saved game. */
import { check } from "../../core/check.ts";
import { invalid, type Phrase, Refusal, say } from "../../core/refusal.ts";
import {
  anything,
  listOf,
  numberBetween,
  oneOf,
  optional,
  recordOf,
  required,
  type Schema,
  UNBOUNDED,
  versionOf,
  whole,
} from "../../core/schema.ts";
import { type float, type int, MOST_INT } from "../../prelude/numbers.ts";
import { asChecked, asFloat, asInt, fieldOf, type Value } from "../../prelude/values.ts";
import { readBoard } from "../options/stored.ts";
import { STORED_MOVES, TALLY } from "../options/stored-schema.ts";
import type { Board, Version } from "../types.ts";
import { isEdit } from "./steps.ts";
import type { SavedGame, SavedStep } from "./types.ts";

export const GAME_FORMAT = "pathloom-game";

/** Far more tiles than a game can add, and far from where an `int` ends. */
const ID: Schema = whole(0, MOST_INT >> 1);

const ADDED_TILE: Schema = recordOf([
  required("id", ID, ""),
  required("kind", whole(1, MOST_INT), ""),
  required("cell", TALLY, ""),
]);

const STORED_STEP: Schema = recordOf([
  required("action", oneOf(["play", "remove", "reshuffle", "rescue", "spawn", "edit"]), ""),
  required("cells", listOf(whole(0, MOST_INT)), ""),
  optional("frozen", listOf(whole(0, MOST_INT)), ""),
  optional("opened", listOf(TALLY), ""),
  optional("added", listOf(ADDED_TILE), ""),
  optional("solution", STORED_MOVES, ""),
]);

const STORED_GAME: Schema = recordOf([
  required("format", oneOf([GAME_FORMAT]), ""),
  required("version", versionOf(GAME_FORMAT, 3), ""),
  required("board", anything(), ""),
  required("history", listOf(STORED_STEP), ""),
  required("undone", TALLY, ""),
  required("cells", listOf(numberBetween(-UNBOUNDED, UNBOUNDED)), ""),
  optional("nextId", ID, ""),
]);

/** A checked copy of a save. Whether its steps can be taken is for `retrace` to say. */
export function readSave(given: Value): SavedGame | Refusal {
  const checked = check(STORED_GAME, given, "the-saved-game", []);
  if (checked instanceof Refusal) return checked;
  const fields = checked.value;
  const history = asChecked<SavedStep[]>(fieldOf(fields, "history"));
  const undone = asFloat(fieldOf(fields, "undone"));
  if (undone > history.length) {
    return damagedGame(["undone"], say("too-much-undone", { undone, steps: history.length }));
  }
  const board = readBoard(fieldOf(fields, "board"), ["board"]);
  if (board instanceof Refusal) return board;
  const cells: int[] = [];
  for (const value of asChecked<float[]>(fieldOf(fields, "cells"))) {
    if (value !== asInt(value)) return damagedGame(["cells"], say("other-outcome", {}));
    cells.push(asInt(value));
  }
  const saved: SavedGame = {
    format: GAME_FORMAT,
    version: versionFor(board, history),
    board,
    history,
    undone: Math.floor(undone),
    cells,
  };
  const nextId = fieldOf(fields, "nextId");
  if (nextId !== undefined) saved.nextId = asInt(nextId);
  return saved;
}

/** The oldest whose readers can play the board and know every step. */
function versionFor(board: Board, history: readonly SavedStep[]): Version {
  let version = board.version;
  for (const step of history) {
    if (isEdit(step)) return 3;
    if (step.action === "rescue" && version === 1) version = 2;
  }
  return version;
}

export function damagedGame(field: string[], fault: Phrase): Refusal {
  return invalid("damaged-game", { field: field.slice(), fault }, [field]);
}
