import { rate } from "../board/tune/rate.ts";
import { Refusal } from "../core/refusal.ts";
import type { float, int } from "../prelude/numbers.ts";
import { asFloat, asList, type Dictionary, fieldOf, type Value } from "../prelude/values.ts";

/** One game's effort varies by about a quarter, so the mean of these is within about 5%. */
const EFFORT_GAMES: int = 25;

/** The effort that a board records, or else the one measured now. It is the same every time. */
export function effortOfBoard(board: Value): float | Refusal {
  const recorded = fieldOf(board, "rating");
  const effort = recorded === undefined ? undefined : fieldOf(recorded, "effort");
  if (effort !== undefined) return asFloat(effort);
  const options: Dictionary<Value> = { player: "scanning", games: EFFORT_GAMES };
  const rating = rate(board, options);
  if (rating instanceof Refusal) return rating;
  return rating.effort ?? 0;
}

/** With those that lie beneath others. In version 1, a field called `under` is the game's own. */
export function tilesOfBoard(board: Value): int {
  const under = asFloat(fieldOf(board, "version")) === 1 ? undefined : fieldOf(board, "under");
  return countKinds(fieldOf(board, "cells")) + (under === undefined ? 0 : countKinds(under));
}

function countKinds(cells: Value): int {
  let count = 0;
  for (const cell of asList(cells)) {
    if (asFloat(cell) > 0) count++;
  }
  return count;
}
