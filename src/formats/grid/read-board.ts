/** Boards as text, CSV and TSV. */
import { NEWEST_BOARD } from "../../kernel/board/options/stored-schema.ts";
import { parseBoard } from "../../library/board/stored.ts";
import type { Board } from "../../library/board/types.ts";
import { type Caption, isMapCaption, parseCaption } from "../caption.ts";
import type { ReadOptions } from "../read/options.ts";
import { attempt, inPart, onLine } from "../read/refusal.ts";
import { invalid, note } from "../voice.ts";
import { withoutHeaders } from "./headers.ts";
import { boardOfRows } from "./kinds.ts";
import { blocksOf, type Line, linesOf, type Separator, trimLines } from "./lines.ts";
import { hasOddName } from "./marks.ts";
import { shapeOfRows } from "./read-shape.ts";
import { type Row, type Rows, rowsOfLines, sideBySide, withoutPadding } from "./rows.ts";
import { boardOfSpeltRows } from "./spelt-cell.ts";
import { rulesOfTitle, withoutSizeLine, withoutTitle } from "./title.ts";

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
  function read(block: Line[], told: ReadOptions, part = sideBySide): Board[] {
    const body = withoutSizeLine(block, told) ?? withoutTitle(block, separator);
    const rules = rulesOfTitle(block.slice(0, block.length - body.length));
    const rows = withoutHeaders(rowsOfLines(body, told, separator), told);
    const grids = part(withoutJoiningCommas(rows, told));
    return grids.map((grid) => parseBoard({ ...boardOfRows(grid, told), ...rules }));
  }
  const blocks = blocksOf(lines);
  const tryOut = (block: Line[]): Board[] =>
    attempt(() => read(block, { ...options, onNote: undefined })) ?? [];
  const first = blocks.slice(0, BLOCKS_SAMPLED).flatMap(tryOut);
  const standing = first.filter(standsAlone).length;
  if (standing < 2 || 2 * standing <= first.length) return read(lines, options, (rows) => [rows]);
  const boards = blocks.flatMap((block) => read(block, options));
  note(options, "boards-set-apart", { count: boards.length });
  return boards;
}

function standsAlone({ rows, cols, cells }: Board): boolean {
  return rows > 1 && cols > 1 && cells.some((cell) => cell > 0) && !hasOddName(cells.map(String));
}

/** A list in a program or in Tiled has a comma after every row but the last. */
function withoutJoiningCommas(rows: Rows, options: ReadOptions): Rows {
  const cols = rows[rows.length - 1]?.cells.length;
  const endsInComma = ({ cells }: Row): boolean => cells.length === cols + 1 && cells[cols] === "";
  if (rows.length < 2 || !rows.slice(0, -1).every(endsInComma)) return rows;
  note(options, "joining-commas", { cols });
  return withoutPadding(rows, cols);
}

function readCaptioned({ number: line, text }: Line, all: Line[], options: ReadOptions): Board {
  const { version, isDrawn, ...caption } = parseCaption(text) as Caption;
  const { rows, cols } = caption;
  const parse = (board: object): Board => inPart(onLine(line), () => parseBoard(board));
  // A later version is refused by name, before its cells can be.
  if (version > NEWEST_BOARD) parse({ version, rows, cols, cells: [] });
  // A spreadsheet quotes a caption, or pads its line with separators. The text format does neither.
  const isOfSheet = /^"|[,;\t]$/.test(text);
  // One column has no separator to show its format, and a spelt cell may hold a comma.
  const isSpaced = !isOfSheet && (cols === 1 || version > 1);
  const separator = isSpaced ? " " : cols === 1 ? "," : undefined;
  const cut = (lines: Line[]): Row[] =>
    withoutPadding(rowsOfLines(lines, options, separator), cols);
  const lines = isDrawn ? trimLines(all.slice(0, rows)) : all;
  const grid = cut(lines);
  const board = version > 1 ? boardOfSpeltRows(grid, options) : boardOfRows(grid, options, true);
  if (board.rows !== rows || board.cols !== cols) {
    const said = { saidRows: rows, saidCols: cols };
    throw invalid("size-disagrees", { line, ...said, rows: board.rows, cols: board.cols });
  }
  if (!isDrawn) return parse({ ...board, ...caption });
  const below = trimLines(all.slice(lines.length));
  const gravityMap =
    isOfSheet && below.length > 0
      ? shapeOfRows(cut(below), { ...options, hasArrows: true })
      : below.map((arrows) => arrows.text.replace(/[\s,;]/g, ""));
  return parse({ ...board, ...caption, gravityMap });
}
