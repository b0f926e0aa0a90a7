/**
 * The copy of a board that its Tiled map keeps. Once the tiles are edited, release 1.0 takes only
 * `names` from it, and would play a version 2 board without its obstacles. So such a board keeps its
 * names elsewhere, and in their place has a text that 1.0 quotes as it refuses the file.
 */
import type { Board } from "../../library/board/types.ts";
import type { Part } from "./document.ts";

const GUARD = "needs format version 2";

export function toRecord(board: Board): object {
  return board.version === 1 ? board : { ...board, names: GUARD, "pathloom-names": board.names };
}

export function fromRecord(record: Part): Part {
  const { "pathloom-names": names, ...rest } = record;
  return record.names === GUARD ? { ...rest, names } : record;
}
