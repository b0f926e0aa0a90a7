/** Boards as text, CSV and TSV. */
import { NEWEST_BOARD } from "../../kernel/board/options/stored-schema.ts";
import { parseBoard } from "../../library/board/stored.ts";
import type { Board, BoardInput } from "../../library/board/types.ts";
import { type Caption, isMapCaption, parseCaption } from "../caption.ts";
import type { ReadOptions } from "../read/options.ts";
import { attempt, checkGridSize, inPart, onLine } from "../read/refusal.ts";
import { invalid, note } from "../voice.ts";
import { noteDoubts, noteStrayName } from "./doubts.ts";
import { withoutHeaders } from "./headers.ts";
import { boardOfRows } from "./kinds.ts";
import { blocksOf, cutLine, type Line, linesOf, type Separator, trimLines } from "./lines.ts";
import { hasOddName } from "./marks.ts";
import { shapeOfRows } from "./read-shape.ts";
import { type Row, rowsOfLines, sideBySide, withoutPadding } from "./rows.ts";
import { boardOfSpeltRows } from "./spelt-cell.ts";
import { rulesOfTitle, withoutSizeLine, withoutTitle } from "./title.ts";
import { isBlank } from "./token.ts";

const BLOCKS_SAMPLED = 16;

/** The boards of a file: each under a caption, as the text format writes them, or set apart. */
export function readGridBoards(text: string, options: ReadOptions, separator?: Separator): Board[] {
  const lines = linesOf(text);
  const starts = lines.flatMap((line, at) => (parseCaption(line.text) === undefined ? [] : at));
  const before = trimLines(lines.slice(0, starts[0]));
  if (before.length > 0 && isMapCaption(before[0].text)) throw invalid("file-is-map-drawing");
  if (starts.length === 0) return readBlocks(before, options, separator);
  if (before.length > 1 || Object.keys(rulesOfTitle(before)).length > 0) {
    throw invalid("line-above-caption", { line: before[0].number });
  }
  return starts.map((start, at) =>
    readCaptioned(lines[start], trimLines(lines.slice(start + 1, starts[at + 1])), options),
  );
}

/** Blank lines or columns part boards if most parts, two at least, could be boards by themselves. */
function readBlocks(lines: Line[], options: ReadOptions, separator?: Separator): Board[] {
  const blocks = blocksOf(lines);
  const quiet = { ...options, onNote: undefined };
  const parts = (block: Line[], told: ReadOptions): Board[] =>
    readBare(block, told, separator, sideBySide);
  const first = blocks
    .slice(0, BLOCKS_SAMPLED)
    .flatMap((it) => attempt(() => parts(it, quiet)) ?? []);
  const standing = first.filter(standsAlone).length;
  if (standing < 2 || 2 * standing <= first.length) {
    return readBare(lines, options, separator, (rows) => [rows]);
  }
  const boards = blocks.flatMap((block) => parts(block, options));
  note(options, "boards-set-apart", { count: boards.length });
  return boards;
}

function standsAlone({ rows, cols, cells }: Board): boolean {
  return rows > 1 && cols > 1 && cells.some((cell) => cell > 0) && !hasOddName(cells.map(String));
}

function readBare(
  lines: Line[],
  options: ReadOptions,
  separator: Separator | undefined,
  part: (rows: readonly Row[]) => (readonly Row[])[],
): Board[] {
  const body = withoutSizeLine(lines, options) ?? withoutTitle(lines, separator);
  const rules = rulesOfTitle(lines.slice(0, lines.length - body.length));
  const rows = withoutHeaders(rowsOfLines(body, options, separator), options);
  return part(withoutJoiningCommas(rows, options)).map((each) =>
    parseBoard({ ...boardOfGrid(each, options), ...rules }),
  );
}

/** The board of a grid that has no caption to vouch for it. */
export function boardOfGrid(rows: readonly Row[], options: ReadOptions): BoardInput {
  const board = boardOfRows(rows, options);
  noteDoubts(rows, board, options);
  return board;
}

/** A list in a program or in Tiled has a comma after every row but the last. */
function withoutJoiningCommas(rows: readonly Row[], options: ReadOptions): readonly Row[] {
  const cols = rows[rows.length - 1]?.tokens.length;
  const joined = rows.slice(0, -1);
  const endsInComma = ({ tokens }: Row): boolean =>
    tokens.length === cols + 1 && isBlank(tokens[cols]);
  if (joined.length === 0 || !joined.every(endsInComma)) return rows;
  note(options, "joining-commas", { cols });
  return withoutPadding(rows, cols);
}

/** A spreadsheet quotes a caption, or pads its line with separators. The text format does neither. */
function isOfSheet(caption: string): boolean {
  return /^"|[,;\t]$/.test(caption);
}

function captionedRows(lines: Line[], cols: number, caption: string, options: ReadOptions): Row[] {
  // One column has no separator to show its format.
  const ofOneColumn = isOfSheet(caption) ? "," : " ";
  return withoutPadding(rowsOfLines(lines, options, cols === 1 ? ofOneColumn : undefined), cols);
}

function readPlain(lines: Line[], cols: number, caption: string, options: ReadOptions): BoardInput {
  const rows = captionedRows(lines, cols, caption, options);
  const board = boardOfRows(rows, options);
  noteStrayName(rows, board, options);
  return board;
}

function readSpelt(lines: Line[], cols: number, caption: string, options: ReadOptions): BoardInput {
  checkGridSize(lines.length);
  const rows = isOfSheet(caption)
    ? captionedRows(lines, cols, caption, options)
    : lines.map((line) => ({ place: onLine(line.number), tokens: cutLine(line, " ") }));
  return boardOfSpeltRows(rows, options);
}

function readArrows(lines: Line[], cols: number, caption: string, options: ReadOptions): string[] {
  if (!isOfSheet(caption) || lines.length === 0) {
    return lines.map(({ text }) => text.replace(/[\s,;]/g, ""));
  }
  return shapeOfRows(captionedRows(lines, cols, caption, options), { ...options, hasArrows: true });
}

function readCaptioned({ number: line, text }: Line, all: Line[], options: ReadOptions): Board {
  const { version, isDrawn, ...caption } = parseCaption(text) as Caption;
  const { rows, cols } = caption;
  // A later version is refused by name, before its cells can be.
  if (version > NEWEST_BOARD)
    inPart(onLine(line), () => parseBoard({ version, rows, cols, cells: [] }));
  const lines = isDrawn ? trimLines(all.slice(0, rows)) : all;
  const board = (version > 1 ? readSpelt : readPlain)(lines, cols, text, options);
  if (board.rows !== rows || board.cols !== cols) {
    const said = { saidRows: rows, saidCols: cols };
    throw invalid("size-disagrees", { line, ...said, rows: board.rows, cols: board.cols });
  }
  const below = trimLines(all.slice(lines.length));
  const gravityMap = isDrawn ? readArrows(below, cols, text, options) : undefined;
  return inPart(onLine(line), () => parseBoard({ ...board, ...caption, gravityMap } as BoardInput));
}
