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
import { sortInts } from "../../prelude/lists.ts";
import { type float, type int, MOST_INT } from "../../prelude/numbers.ts";
import { asChecked, asFloat, asInt, fieldOf, type Value } from "../../prelude/values.ts";
import { readBoard } from "../options/stored.ts";
import { STORED_MOVES, TALLY } from "../options/stored-schema.ts";
import type { Pair } from "../rules/pair.ts";
import { judgeMatch, judgeMove, replay } from "../rules/referee.ts";
import type { Board, Version } from "../types.ts";
import { canHold, occupiedSlots } from "./slots.ts";
import type { Table } from "./table.ts";
import type { SavedGame, SavedStep } from "./types.ts";

export const GAME_FORMAT = "pathloom-game";

const STORED_STEP: Schema = recordOf([
  required("action", oneOf(["play", "remove", "reshuffle", "rescue"]), ""),
  required("cells", listOf(whole(0, MOST_INT)), ""),
  optional("frozen", listOf(whole(0, MOST_INT)), ""),
  optional("solution", STORED_MOVES, ""),
]);

const STORED_GAME: Schema = recordOf([
  required("format", oneOf([GAME_FORMAT]), ""),
  required("version", versionOf(GAME_FORMAT, 3), ""),
  required("board", anything(), ""),
  required("history", listOf(STORED_STEP), ""),
  required("undone", TALLY, ""),
  required("cells", listOf(numberBetween(-UNBOUNDED, UNBOUNDED)), ""),
]);

/** A checked copy of a save. Whether its steps can be taken is for `refuseStep` to say. */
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
  return {
    format: GAME_FORMAT,
    version: versionFor(board, history),
    board,
    history,
    undone: Math.floor(undone),
    cells,
  };
}

/** Version 2 exactly when release 1.0 would misplay the board, or not know a step. */
function versionFor(board: Board, history: readonly SavedStep[]): Version {
  for (const step of history) {
    if (step.action === "rescue" && board.version === 1) return 2;
  }
  return board.version;
}

export function isRearrangement(step: SavedStep): boolean {
  return step.action === "reshuffle" || step.action === "rescue";
}

/** Refuses a saved step that cannot be taken from this table. */
export function refuseStep(table: Table, step: SavedStep, index: int): Refusal | undefined {
  const cause = isRearrangement(step) ? rearrangementFault(table, step) : moveFault(table, step);
  if (cause === undefined) return undefined;
  return damagedGame(["history", `${index}`], say("not-replayable", { cause }));
}

export function damagedGame(field: string[], fault: Phrase): Refusal {
  return invalid("damaged-game", { field: field.slice(), fault }, [field]);
}

export function areSameCells(one: readonly int[], other: readonly int[]): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) {
    if (one[at] !== other[at]) return false;
  }
  return true;
}

/** The tiles that a move or a removal takes, if it can. */
export function judgeStep(table: Table, action: string, a: Value, b: Value): Pair | Refusal {
  return action === "play" ? judgeMove(table.position, a, b) : judgeMatch(table.position, a, b);
}

function moveFault(table: Table, step: SavedStep): Phrase | undefined {
  if (step.cells.length !== 2) return say("not-two-cells", {});
  const pair = judgeStep(table, step.action, step.cells[0], step.cells[1]);
  if (pair instanceof Refusal) return pair.phrase;
  return undefined;
}

function rearrangementFault(table: Table, step: SavedStep): Phrase | undefined {
  const { solution } = step;
  const grid = table.position.grid();
  const filled = step.cells.slice();
  sortInts(filled);
  if (step.action === "reshuffle" && !areSameCells(filled, occupiedSlots(grid))) {
    return say("other-cells", {});
  }
  if (step.action === "rescue") {
    const isWhole = filled.length === table.position.roster.size;
    if (!isWhole || !canHold(grid, filled, step.frozen ?? [])) return say("misplaced-tiles", {});
  }
  if (solution === undefined) return undefined;
  return replay(table.rearranged(step).position, solution).fault;
}
