import { type Rules, rulesIn } from "../caption.ts";
import { checkGridSize } from "../read/refusal.ts";
import { invalid, type NoteOptions, note } from "../voice.ts";
import {
  ANY_DELIMITER,
  cutLine,
  findSeparator,
  type Line,
  type Separator,
  trimLines,
  unquoted,
} from "./lines.ts";
import { cellValue, hasOddName } from "./marks.ts";
import { widthOf } from "./rows.ts";

/** A tab at either end makes a blank cell, as a comma does, and so makes the line a row. */
const SIZE_LINE = /^[^\S\t]*([1-9]\d{0,2})( *[x×*,;] *|\s+)([1-9]\d{0,2})[^\S\t]*$/i;

/** The lines of a board without its title, if its first line is one. */
export function withoutTitle(lines: readonly Line[], known?: Separator): readonly Line[] {
  const body = trimLines(lines.slice(1));
  const filled = body.filter(({ text }) => text.trim() !== "");
  // One more, for a sheet's headers.
  checkGridSize(filled.length - 1);
  if (body.length === 0) return lines;
  const separator = known ?? findSeparator(filled);
  if (!isTitle(lines[0], filled, separator)) return lines;
  // A sheet may go on with a date or an author, which are too wordy for a lone tile.
  const isWordy = ANY_DELIMITER.test(separator) && /^"?\S+ \S/.test(body[0].text);
  return isWordy ? withoutTitle(body, separator) : body;
}

/** A title may state the gravity and the border. Any other rule would be lost, so it is refused. */
export function rulesOfTitle(lines: readonly Line[]): Rules {
  const stray = lines.find(({ text }) => rulesIn(text).hasOther);
  if (stray !== undefined) throw invalid("rule-in-title", { line: stray.number });
  return Object.assign({}, ...lines.map(({ text }) => rulesIn(text).rules));
}

function isTitle(line: Line, body: readonly Line[], separator: Separator): boolean {
  const rows = body.map((row) => cutLine(row, separator));
  const below = rows.flat();
  const cells = cutLine(line, separator);
  const isMark = (cellValue(cells[0]) ?? 1) <= 0;
  const isRowWithOtherDelimiter =
    unquoted(line.text).split(ANY_DELIMITER).filter(Boolean).length === rows[0].length &&
    rows[0].length > 1;
  if (isRowWithOtherDelimiter || cells[0] === "" || below.includes(cells[0])) return false;
  if (separator !== "" && separator !== " ") {
    return !isMark && cells.slice(1).every((cell) => cell === "");
  }
  // Spaces or characters cut a title into several cells. They are no row, because tiles go in
  // pairs; and they are not a faulty row, because they do not fit the grid or share its kinds.
  const fits = cells.length === rows[0].length;
  const strangers = cells.filter((cell) => !below.includes(cell));
  const isFaultyRow = fits && (isMark || strangers.length < cells.length || hasOddName(below));
  return !isFaultyRow && hasOddName(strangers);
}

/** The lines under a first line such as `8 10` or `8 x 10`, if that is their size either way round. */
export function withoutSizeLine(lines: readonly Line[], options: NoteOptions): Line[] | undefined {
  const [, first, between, second] = SIZE_LINE.exec(lines[0]?.text ?? "") ?? [];
  const body = trimLines(lines.slice(1));
  if (first === undefined || body.length === 0) return undefined;
  const separator = findSeparator(body);
  const rows = body.length;
  const cols = widthOf(body.map((line) => ({ cells: cutLine(line, separator) })));
  const isRow = /[x×*]/i.test(between)
    ? separator === "" && cols === lines[0].text.length
    : cols === 2 && separator !== "";
  if (isRow) return undefined;
  const [line, saidRows, saidCols] = [lines[0].number, Number(first), Number(second)];
  if ((saidRows === rows && saidCols === cols) || (saidRows === cols && saidCols === rows)) {
    note(options, "size-line-left-out", { line, rows, cols });
    return body;
  }
  // Over a grid that has zeros and no spaces, `10 11` is no row of a drawing either.
  const isPacked = separator === "" && body.some(({ text }) => text.includes("0"));
  if (isPacked && between.trim() === "") {
    throw invalid("size-disagrees", { line, saidRows, saidCols, rows, cols });
  }
  return undefined;
}
