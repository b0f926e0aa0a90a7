import type { Board } from "../../library/board/types.ts";
import { boardCaption } from "../caption.ts";
import { displayWidth, quote } from "../characters.ts";
import { type KindName, kindNames, MARKS, rowsOf } from "../grid/marks.ts";
import { tileStyle } from "../style/tile.ts";
import type { Paint } from "./paint.ts";

/** Past this, one long name would stretch every cell of the board. */
const WIDEST_COLUMN = 40;

function token(value: number, name: KindName | undefined): string {
  if (name === undefined) {
    return Array.from(MARKS).find(([, marked]) => marked === value)?.[0] ?? String(value);
  }
  const hasSeparator = /[\s",;，；、|\p{Cf}]|^\p{M}/u.test(name.text.replace(/\u200d(?=.)/g, ""));
  return name.isLiteral || hasSeparator ? quote(name.text) : name.text;
}

/** A caption, then the cells in aligned columns. The readers take it back. */
export function boardText(board: Board, paint: Paint): string {
  const names = kindNames(board);
  const tokens = Array.from(new Set(board.cells), (value) => {
    const text = token(value, names.get(value));
    return { value, text, width: displayWidth(text) };
  });
  const widest = tokens.reduce((most, { width }) => Math.max(most, width), 1);
  const column = Math.min(widest, WIDEST_COLUMN);
  const painted = new Map(
    tokens.map(({ value, text, width }) => {
      const cell = " ".repeat(Math.max(0, column - width)) + text;
      return [value, value > 0 ? paint.styled(cell, tileStyle(value)) : paint.faint(cell)];
    }),
  );
  const lines = rowsOf(board.cells, board.cols).map((row) =>
    row.map((value) => painted.get(value)).join(" "),
  );
  return `${boardCaption(board)}\n${lines.join("\n")}\n`;
}
