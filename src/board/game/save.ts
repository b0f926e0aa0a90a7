import * as v from "valibot";
import { PathloomError } from "../../core/error.ts";
import {
  formatHeader,
  listOf,
  mustBe,
  oneOf,
  parse,
  showField,
  storedObject,
  wholeNumber,
} from "../../core/schema.ts";
import { refuseMatch, refuseMove, replay } from "../replay.ts";
import { moveSchema, parseBoard } from "../schema.ts";
import type { Table } from "./table.ts";
import type { SavedGame, SavedStep } from "./types.ts";

const savedGameSchema = storedObject({
  ...formatHeader("pathloom-game"),
  board: v.unknown(),
  history: listOf(
    storedObject({
      action: oneOf<SavedStep["action"]>(["play", "remove", "reshuffle"]),
      cells: listOf(wholeNumber(0)),
      solution: v.optional(listOf(moveSchema)),
    }),
  ),
  undone: wholeNumber(0),
  cells: listOf(v.number(mustBe("a number"))),
});

/** A checked copy of a save. Whether its steps can be played is for `checkStep` to say. */
export function parseSave(input: unknown): SavedGame {
  const saved = parse(savedGameSchema, input, "the saved game");
  if (saved.undone > saved.history.length) {
    throw damage(["undone"], `is ${saved.undone}, and history has only ${saved.history.length}`);
  }
  return { ...saved, board: parseBoard(saved.board, ["board"]) };
}

/** Refuses a saved step that cannot be taken from this table. */
export function checkStep(table: Table, step: SavedStep, index: number): void {
  const fault = step.action === "reshuffle" ? reshuffleFault(table, step) : moveFault(table, step);
  if (fault !== undefined) throw damage(["history", String(index)], `cannot be replayed: ${fault}`);
}

export function damage(field: string[], fault: string): PathloomError {
  const message = `the saved game is damaged: ${showField(field)} ${fault}; restore an earlier save, or start again from its board`;
  return new PathloomError("invalid-input", message, [field]);
}

function moveFault({ position }: Table, { action, cells }: SavedStep): string | undefined {
  if (cells.length !== 2) return "a move has two cells";
  return (action === "play" ? refuseMove : refuseMatch)(position, cells[0], cells[1])?.message;
}

function reshuffleFault(table: Table, { cells, solution }: SavedStep): string | undefined {
  const occupied = table.tiles().map(({ cell }) => cell);
  if (
    cells
      .slice()
      .sort((a, b) => a - b)
      .join() !== occupied.join()
  ) {
    return "a reshuffle must fill exactly the cells that were occupied";
  }
  return solution && replay(table.rearranged(cells).position, solution).fault;
}
