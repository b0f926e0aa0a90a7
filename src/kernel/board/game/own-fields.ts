/** What a game has put on its board. A face holds it beside the `Game`, as it may be anything. */
import { addOwnFields, ownFields } from "../../core/data.ts";
import { Refusal } from "../../core/refusal.ts";
import { asObject, type Dictionary, fieldOf, setEntry, type Value } from "../../prelude/values.ts";
import { versionIn } from "../options/stored.ts";
import { STORED_BOARDS } from "../options/stored-schema.ts";

/** Of a board that has passed `readBoard`. Their values are not copies. */
export function ownBoardFields(board: Value): Dictionary<Value> {
  return ownFields(board, STORED_BOARDS[versionIn(board) - 1]);
}

/** Of a save that has passed `restoreGame`: copies, whose whole numbers are integers again. */
export function savedBoardFields(saved: Value): Dictionary<Value> | Refusal {
  const none: Dictionary<Value> = {};
  return addOwnFields(none, ownBoardFields(fieldOf(saved, "board")), ["board"]);
}

/** Completes what `Game.save` gave. */
export function withBoardFields(saved: Value, own: Value): Dictionary<Value> | Refusal {
  const board = addOwnFields(fieldOf(saved, "board"), own, ["board"]);
  if (board instanceof Refusal) return board;
  const whole = asObject(saved);
  setEntry<Value>(whole, "board", board);
  return whole;
}
