/** Judges the moves that a player or a stored solution claims. */
import { glimpse } from "../../core/glimpse.ts";
import { invalid, type Phrase, Refusal, say } from "../../core/refusal.ts";
import { asInt, setEntry, type Value } from "../../prelude/values.ts";
import type { Move } from "../types.ts";
import { isCell, nameCell } from "./grid.ts";
import { firstOf, type Pair, pairOf, secondOf } from "./pair.ts";
import type { Position } from "./position.ts";
import { NO_TILE } from "./whereabouts.ts";

/** The tiles in two cells, if they would go together given a path. */
export function judgeMatch(position: Position, a: Value, b: Value): Pair | Refusal {
  const grid = position.opening;
  if (!isCell(grid, a) || !isCell(grid, b)) {
    const got = glimpse(isCell(grid, a) ? b : a);
    return invalid("off-board", { first: 0, last: grid.cells.length - 1, got }, []);
  }
  const one = position.tileAt(asInt(a));
  const other = position.tileAt(asInt(b));
  if (one === NO_TILE || other === NO_TILE) {
    return invalid("no-tile", { cell: nameCell(grid, asInt(one === NO_TILE ? a : b)) }, []);
  }
  if (one === other) return invalid("same-cell", { cell: nameCell(grid, asInt(a)) }, []);
  if (position.isFrozen(one) || position.isFrozen(other)) {
    return invalid("frozen", { cell: nameCell(grid, asInt(position.isFrozen(one) ? a : b)) }, []);
  }
  const pair = pairOf(one, other);
  if (position.mayPair(one, other)) return pair;
  const refusal = refusePair(position, "different-kinds", pair);
  const what = say(grid.isPartnered ? "not-partners" : "unlike-kinds", {});
  setEntry<Value>(refusal.phrase.details, "what", what);
  return refusal;
}

/** The tiles in two cells, if they are a legal move. */
export function judgeMove(position: Position, a: Value, b: Value): Pair | Refusal {
  const pair = judgeMatch(position, a, b);
  if (pair instanceof Refusal) return pair;
  if (position.linked(firstOf(pair), secondOf(pair))) return pair;
  return refusePair(position, "no-path", pair);
}

function refusePair(position: Position, reason: string, pair: Pair): Refusal {
  const a = nameCell(position.opening, position.cellOf(firstOf(pair)));
  const b = nameCell(position.opening, position.cellOf(secondOf(pair)));
  return invalid(reason, { a, b }, []);
}

export interface Replay {
  /** The tiles of the moves that were legal. */
  pairs: Pair[];
  /** Why the moves do not clear the board, if they do not. */
  fault?: Phrase;
}

/** Plays a claimed solution as far as it is legal, and puts the tiles back. */
export function replay(position: Position, solution: readonly Move[]): Replay {
  const mark = position.mark();
  const result = playOut(position, solution);
  position.rewind(mark);
  return result;
}

/** As `replay`, but it leaves the position where the moves lead. */
export function playOut(position: Position, solution: readonly Move[]): Replay {
  const result: Replay = { pairs: [] };
  for (const move of solution) {
    const pair = judgeMove(position, move.a, move.b);
    if (pair instanceof Refusal) {
      result.fault = say("solution-illegal", { step: result.pairs.length, cause: pair.phrase });
      break;
    }
    result.pairs.push(pair);
    position.play(pair);
  }
  const left = position.roster.size;
  if (result.fault === undefined && left > 0) result.fault = say("solution-short", { left });
  return result;
}

/** The cells that `pairs` are in as each comes to be played. Puts the tiles back. */
export function movesOf(position: Position, pairs: readonly Pair[]): Move[] {
  const mark = position.mark();
  const moves: Move[] = [];
  for (const pair of pairs) {
    moves.push(position.moveOf(pair));
    position.play(pair);
  }
  position.rewind(mark);
  return moves;
}
