/** The three sorts of step: moves, edits, and those that rearrange the tiles. */
import type { Refusal } from "../../core/refusal.ts";
import type { Value } from "../../prelude/values.ts";
import type { Pair } from "../rules/pair.ts";
import type { Position } from "../rules/position.ts";
import { judgeMatch, judgeMove } from "../rules/referee.ts";
import type { SavedStep } from "./types.ts";

export function isMove(step: SavedStep): boolean {
  return step.action === "play" || step.action === "remove";
}

/** A spawn is an edit whose tiles the game chose. */
export function isEdit(step: SavedStep): boolean {
  return step.action === "edit" || step.action === "spawn";
}

/** The tiles that a move or a removal takes, if it can. */
export function judgeStep(position: Position, action: string, a: Value, b: Value): Pair | Refusal {
  return action === "play" ? judgeMove(position, a, b) : judgeMatch(position, a, b);
}
