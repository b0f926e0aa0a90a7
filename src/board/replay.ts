import { show } from "../core/wording.ts";
import { showCell } from "./cells.ts";
import type { MoveRefusal } from "./game/types.ts";
import { isCell } from "./moves.ts";
import { NO_TILE, type Position } from "./position.ts";
import { type Pair, pairOf } from "./roster.ts";
import type { Move } from "./types.ts";

export interface Refusal {
  reason: MoveRefusal;
  message: string;
}

/** Why cells `a` and `b` do not hold two tiles of one kind, if they do not. */
export function refuseMatch(position: Position, a: number, b: number): Refusal | undefined {
  const { field, tileAt, roster } = position;
  const name = (cell: number): string => showCell(cell, field.cols);
  if (!isCell(field, a) || !isCell(field, b)) {
    const stray = show(isCell(field, a) ? b : a);
    const message = `a cell is an index from 0 to ${tileAt.length - 1}, got ${stray}`;
    return { reason: "off-board", message };
  }
  if (tileAt[a] === NO_TILE || tileAt[b] === NO_TILE) {
    return { reason: "no-tile", message: `${name(tileAt[a] === NO_TILE ? a : b)} holds no tile` };
  }
  if (a === b) return { reason: "same-cell", message: `${name(a)} cannot pair with itself` };
  if (roster.kindOf[tileAt[a]] === roster.kindOf[tileAt[b]]) return undefined;
  return { reason: "different-kinds", message: `${name(a)} and ${name(b)} hold different kinds` };
}

/** Why a move is illegal, if it is. */
export function refuseMove(position: Position, a: number, b: number): Refusal | undefined {
  const refusal = refuseMatch(position, a, b);
  if (refusal !== undefined || position.links.linked(a, b)) return refusal;
  const ends = `${showCell(a, position.field.cols)} and ${showCell(b, position.field.cols)}`;
  return { reason: "no-path", message: `no path of at most two turns joins ${ends}` };
}

export interface Replay {
  /** The tiles of the moves that were legal. */
  pairs: Pair[];
  /** Why the moves do not clear the board, if they do not. */
  fault?: string;
}

/** Plays a claimed solution as far as it is legal, and puts the tiles back. */
export function replay(position: Position, solution: readonly Move[]): Replay {
  const mark = position.journal.length;
  const pairs: Pair[] = [];
  let fault: string | undefined;
  for (const { a, b } of solution) {
    const refusal = refuseMove(position, a, b);
    if (refusal !== undefined) {
      fault = `solution[${pairs.length}] is illegal: ${refusal.message}`;
      break;
    }
    pairs.push(pairOf(position.tileAt[a], position.tileAt[b]));
    position.play(pairs[pairs.length - 1]);
  }
  const left = position.roster.size;
  if (fault === undefined && left > 0) fault = `the solution leaves ${left} of the tiles`;
  position.rewind(mark);
  return { pairs, fault };
}

/** The cells that `pairs` are in as each comes to be played. Puts the tiles back. */
export function movesOf(position: Position, pairs: readonly Pair[]): Move[] {
  const mark = position.journal.length;
  const moves = pairs.map((pair) => {
    const move = position.moveOf(pair);
    position.play(pair);
    return move;
  });
  position.rewind(mark);
  return moves;
}
