import { shorten } from "../kernel/core/glimpse.ts";
import type { Board } from "../library/board/types.ts";
import { rulesCaption } from "./caption.ts";
import { BYTE_ORDER_MARK, csvQuote, printable } from "./characters.ts";
import { mayHaveHeaders } from "./grid/headers.ts";
import { type KindName, kindNames, rowsOf } from "./grid/marks.ts";
import { obstacleNames } from "./obstacles.ts";
import { invalid, type NoteOptions, note } from "./voice.ts";

/** What a spreadsheet would run as a formula, or turn into a date, a number or a truth value. */
const SPREADSHEET_SYNTAX = /^([=+\-@'＝＋－＠#$€£¥(.]|\d+\D|\d{10}|(true|false)$)|[-/ ]\d+$/i;
const MONTH_AND_DAY =
  /^((jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[\s.,/-]*\d|[一二三四五六七八九十]+月)/i;
/** A cell that could make the bare grid look like code, settings or markup. */
const OTHER_SYNTAX = /[[{<`：]|:\s/;

/** Spreadsheets in some countries split at semicolons, so those are quoted too. */
function field(text: string): string {
  return /[\s",;，；、|]/.test(text) ? csvQuote(text) : text;
}

/** A leading apostrophe is how spreadsheets mark text, and the reader takes it off again. */
function nameField({ text, isLiteral }: KindName, options: NoteOptions): string {
  if (!isLiteral && !SPREADSHEET_SYNTAX.test(text) && !MONTH_AND_DAY.test(text)) return field(text);
  // Quotes hold tabs and line breaks, but CSV has no escape for what would steer a terminal.
  const safe = text.replace(/[^\t\n]+/g, printable);
  if (safe !== text) note(options, "name-not-kept", { name: shorten(text) });
  return field(`'${safe}`);
}

/** The bare grid, under a caption only where the grid alone would be read as another board. */
export function boardCsv(board: Board, options: NoteOptions): string {
  const fields = obstacleNames(board);
  if (fields.length > 0) throw invalid("csv-holds-no-obstacles", { fields });
  const names = new Map(
    Array.from(kindNames(board), ([kind, name]) => [kind, nameField(name, options)]),
  );
  const rows = rowsOf(board.cells, board.cols).map((row) =>
    row.map((value) => names.get(value) ?? String(value)),
  );
  const lines = rows.map((row) => row.join(","));
  const hasOwnRules = board.gravity !== "none" || !board.border;
  const isUnclear =
    board.cols === 1 ||
    mayHaveHeaders(rows) ||
    Array.from(names.values()).some((name) => OTHER_SYNTAX.test(name));
  if (hasOwnRules || isUnclear) {
    lines.unshift(`"${rulesCaption(board)}"${",".repeat(board.cols - 1)}`);
  }
  const text = `${lines.join("\n")}\n`;
  return /[^ -~\t\n]/.test(text) ? BYTE_ORDER_MARK + text : text;
}
