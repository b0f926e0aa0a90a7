import type { Board } from "../board/types.ts";
import { rulesCaption } from "./caption.ts";
import { printable } from "./characters.ts";
import { type KindName, kindNames, rowsOf } from "./grid/marks.ts";

/** What a spreadsheet would run as a formula, or turn into a date, a number or a truth value. */
const SPREADSHEET_SYNTAX = /^([=+\-@'＝＋－＠#$€£¥(.]|\d+\D|\d{10}|(true|false)$)|[-/ ]\d+$/i;
const BYTE_ORDER_MARK = "\ufeff";

/** Spreadsheets in some countries split at semicolons, so those are quoted too. */
function field(text: string): string {
  return /[\s",;，；、|]/.test(text) ? `"${text.replace(/"/g, '""')}"` : text;
}

/** A leading apostrophe is how spreadsheets mark text, and the reader takes it off again. */
function nameField({ text, isLiteral }: KindName): string {
  return field(isLiteral || SPREADSHEET_SYNTAX.test(text) ? `'${printable(text)}` : text);
}

/** The bare grid, under a caption only where the grid alone would be read as another board. */
export function boardCsv(board: Board): string {
  const names = new Map(Array.from(kindNames(board), ([kind, name]) => [kind, nameField(name)]));
  const lines = rowsOf(board.cells, board.cols).map((row) =>
    row.map((value) => names.get(value) ?? value).join(","),
  );
  if (board.gravity !== "none" || !board.border || board.cols === 1) {
    lines.unshift(`"${rulesCaption(board)}"${",".repeat(board.cols - 1)}`);
  }
  const text = `${lines.join("\n")}\n`;
  // Without the mark, Excel reads UTF-8 in the system's old encoding.
  return /[^ -~\n]/.test(text) ? BYTE_ORDER_MARK + text : text;
}
