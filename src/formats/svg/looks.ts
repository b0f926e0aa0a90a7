import type { Board } from "../../library/board/types.ts";
import { kindsOf, obstaclesOf } from "../obstacles.ts";
import { tileStyle } from "../style/tile.ts";
import type { Style } from "../style/types.ts";
import { widestWord } from "./fit.ts";

/** The side of a cell that holds a picture, in pixels. */
export const CELL = 56;

/** How one board's cells are drawn. */
export interface Looks {
  width: number;
  height: number;
  /** Whether the tiles are cards with words on them. */
  hasWords: boolean;
  styleOf(kind: number): Style;
}

/** A card is as wide as its board's longest word needs at `size`, within these bounds. */
const CARD = { size: 14, padding: 20, narrowest: 104, widest: 160, height: 76, stacked: 96 };

export function looksOf(board: Board): Looks {
  const { match, under } = obstaclesOf(board);
  const styleOf = (kind: number): Style => tileStyle(kind, board.names, match);
  if (match === undefined || !board.names?.length) {
    return { width: CELL, height: CELL, hasWords: false, styleOf };
  }
  const ems = Math.max(0, ...kindsOf(board).map((kind) => widestWord(styleOf(kind).text ?? "")));
  const wanted = Math.ceil(ems * CARD.size) + CARD.padding;
  const width = Math.min(CARD.widest, Math.max(CARD.narrowest, wanted));
  return { width, height: under ? CARD.stacked : CARD.height, hasWords: true, styleOf };
}
