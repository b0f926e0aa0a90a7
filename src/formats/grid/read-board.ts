/** Boards as text, CSV and TSV. */
import { parseBoard } from "../../board/schema.ts";
import type { Board } from "../../board/types.ts";
import { type Caption, isMapCaption, parseCaption } from "../caption.ts";
import { displayWidth } from "../characters.ts";
import { checkGridSize, faultOnLine, inPart, unreadable } from "../read/refusal.ts";
import { boardOfRows, type Row } from "./kinds.ts";
import { cutLine, findSeparator, type Line, linesOf, type Separator, trimLines } from "./lines.ts";
import { withoutTitle } from "./title.ts";

const MOST_LINES_OF_A_LIST = 1_000_000;

/** One board; or several, if each is under a caption as the text format writes them. */
export function readGridBoards(text: string): Board[] {
  const lines = linesOf(text, /^"?Board \d/m.test(text) ? MOST_LINES_OF_A_LIST : undefined);
  const starts = lines.flatMap((line, at) => (parseCaption(line.text) === undefined ? [] : at));
  const before = trimLines(lines.slice(0, starts[0]));
  if (before.length > 0 && isMapCaption(before[0].text)) {
    throw unreadable("it is a drawing of a map, which cannot be read back: give the map's JSON");
  }
  if (starts.length === 0) return [parseBoard(boardOfRows(rowsOfLines(withoutTitle(before))))];
  if (before.length > 1)
    throw faultOnLine(before[0].number, "stands above the board's caption: remove it");
  return starts.map((start, at) => {
    const caption = parseCaption(lines[start].text) as Caption;
    return readCaptioned(caption, lines[start], trimLines(lines.slice(start + 1, starts[at + 1])));
  });
}

function readCaptioned(
  caption: Caption,
  { number: line, text }: Line,
  lines: readonly Line[],
): Board {
  // One column has no separator to show its format, but only in CSV is the caption quoted.
  const ofOneColumn = text.startsWith('"') ? "," : " ";
  const board = boardOfRows(rowsOfLines(lines, caption.cols === 1 ? ofOneColumn : undefined));
  if (board.rows !== caption.rows || board.cols !== caption.cols) {
    const sizes = `says ${caption.rows} x ${caption.cols}, and the grid is ${board.rows} x ${board.cols}`;
    throw faultOnLine(line, `${sizes}: make them agree`);
  }
  return inPart(`line ${line}`, () => parseBoard({ ...board, ...caption }));
}

export function rowsOfLines(
  lines: readonly Line[],
  separator: Separator = findSeparator(lines),
): Row[] {
  checkGridSize(lines.length);
  const gap = lines.find(
    ({ text }) => text.trim() === "" && !text.includes(separator.trim() || "\t"),
  );
  if (gap !== undefined) {
    throw faultOnLine(
      gap.number,
      'is blank, inside the grid: remove it, or write "." for each empty cell',
    );
  }
  if (separator === " ") refuseBlankCells(lines);
  return lines.map((line) => ({ label: `line ${line.number}`, tokens: cutLine(line, separator) }));
}

/** Cells that stand in columns, with some left out, would otherwise close up in silence. */
function refuseBlankCells(lines: readonly Line[]): void {
  const words = lines.map(({ text }) => Array.from(text.matchAll(/\S+/g)));
  const [{ 0: sample }] = words[0];
  if (words.flat().some(([word]) => displayWidth(word) !== displayWidth(sample))) return;
  const pitch = displayWidth(sample) + 1;
  const offsets = words.map((row, at) =>
    row.map(({ index }) => displayWidth(lines[at].text.slice(0, index))),
  );
  if (offsets.flat().some((offset) => (offset - offsets[0][0]) % pitch !== 0)) return;
  const stray = offsets.findIndex(
    (row) => row.length === offsets[0].length && row.join() !== offsets[0].join(),
  );
  if (stray < 0) return;
  throw faultOnLine(
    lines[stray].number,
    `does not line up with line ${lines[0].number}, so a space may be an empty cell: write "." there, or line them up`,
  );
}
