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
import { refuseEdit } from "./edit.ts";
import { canHold, occupiedSlots } from "./slots.ts";
import { isEdit, isMove } from "./steps.ts";
import type { Table } from "./table.ts";
import type { Timeline } from "./timeline.ts";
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

/** Takes the steps of a save on a timeline that has had none, unless one cannot be taken. */
export function retrace(timeline: Timeline, saved: SavedGame): Refusal | undefined {
  for (const step of saved.history) {
    const cause = stepFault(timeline, step);
    if (cause !== undefined) {
      return damagedGame(["history", `${timeline.taken()}`], say("not-replayable", { cause }));
    }
    timeline.append(step);
    timeline.advance();
  }
  for (let left = saved.undone; left > 0; left--) timeline.retreat();
  timeline.nextId = Math.max(timeline.nextId, saved.nextId ?? 0);
  if (areSameCells(timeline.table.position.grid().cells, saved.cells)) return undefined;
  return damagedGame(["cells"], say("other-outcome", {}));
}

function damagedGame(field: string[], fault: Phrase): Refusal {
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

function stepFault(timeline: Timeline, step: SavedStep): Phrase | undefined {
  const { table } = timeline;
  if (isMove(step)) return moveFault(table, step);
  const fault = isEdit(step) ? editFault(timeline, step) : rearrangementFault(table, step);
  if (fault !== undefined || step.solution === undefined) return fault;
  return replay(table.after(step).position, step.solution).fault;
}

function editFault(timeline: Timeline, step: SavedStep): Phrase | undefined {
  let least = timeline.nextId;
  for (const tile of step.added ?? []) {
    if (tile.id < least) return say("old-id", { id: tile.id });
    least = tile.id + 1;
  }
  const grid = timeline.table.position.grid();
  const refusal = refuseEdit(grid, step);
  return refusal === undefined ? undefined : refusal.phrase;
}

function moveFault(table: Table, step: SavedStep): Phrase | undefined {
  if (step.cells.length !== 2) return say("not-two-cells", {});
  const pair = judgeStep(table, step.action, step.cells[0], step.cells[1]);
  if (pair instanceof Refusal) return pair.phrase;
  return undefined;
}

function rearrangementFault(table: Table, step: SavedStep): Phrase | undefined {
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
  return undefined;
}
