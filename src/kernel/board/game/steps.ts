/** The three sorts of step: moves, edits, and those that rearrange the tiles. */
import type { SavedStep } from "./types.ts";

export function isMove(step: SavedStep): boolean {
  return step.action === "play" || step.action === "remove";
}

/** A spawn is an edit whose tiles the game chose. */
export function isEdit(step: SavedStep): boolean {
  return step.action === "edit" || step.action === "spawn";
}
