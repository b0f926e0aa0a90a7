/** Shapes as drawings, CSV and TSV. */
import { show } from "../../core/wording.ts";
import { checkGridSize, faultOnLine, unreadable } from "../read/refusal.ts";
import type { Row } from "./kinds.ts";
import {
  ANY_DELIMITER,
  cutIntoCharacters,
  cutLine,
  findSeparator,
  type Line,
  trimLines,
} from "./lines.ts";
import { cellValue, toHalfWidth } from "./marks.ts";

const TILE_MARKS = ["o", "x", "*"];

/** `o`, `.` or `#`; or nothing, for text that is no mark. */
function markOf(text: string): string | undefined {
  const plain = toHalfWidth(text).trim().toLowerCase();
  if (TILE_MARKS.includes(plain)) return "o";
  const value = plain === "" ? 0 : cellValue(plain);
  return value === undefined ? undefined : [".", "#", ".", "o"][value + 2];
}

/** Short rows are padded, since editors trim the blanks at the end of a line. */
export function shapeOfRows(rows: readonly Row[]): string[] {
  const cols = rows.reduce((most, { tokens }) => Math.max(most, tokens.length), 0);
  if (cols === 0)
    throw unreadable('it holds no shape: draw rows of "o" (tile), "." and "#" (wall)');
  checkGridSize(rows.length, cols);
  const drawing = rows.map(({ label, tokens }) => {
    const marks = tokens.map(({ text }) => {
      const mark = markOf(text);
      if (mark !== undefined) return mark;
      throw unreadable(
        `${label} has ${show(text)}: use o, x, 1 or * for a tile, "." or 0 for none, and # for a wall`,
      );
    });
    return marks.join("").padEnd(cols, ".");
  });
  const hasTileMark = drawing.some((row) => row.includes("o"));
  return hasTileMark ? drawing : drawing.map((row) => row.replace(/#/g, "o"));
}

export function shapeOfLines(all: readonly Line[]): string[] {
  const trimmed = trimLines(all);
  const lines = trimmed.length > 1 && isTitle(trimmed[0]) ? trimLines(trimmed.slice(1)) : trimmed;
  checkGridSize(lines.length);
  const separator = findSeparator(lines);
  const isDrawing = separator === "" || (separator === " " && !isSpacedOut(lines));
  return shapeOfRows(
    lines.map((line) => ({
      label: `line ${line.number}`,
      tokens: isDrawing ? cutIntoCharacters(line.text.trimEnd()) : cutLine(line, separator),
    })),
  );
}

/** A title is mostly other characters, where a row with a slip in it is mostly marks. */
function isTitle({ text }: Line): boolean {
  const cells = text.split(ANY_DELIMITER);
  const characters = Array.from(cells.join("").replace(/[\s"-]/g, ""));
  const marks = characters.filter((character) => markOf(character) !== undefined);
  return (
    marks.length <= characters.length / 2 &&
    cells.slice(1).every((cell) => cell === "" || markOf(cell) !== "o")
  );
}

/** Whether the spaces of a drawing only separate its cells, or are empty cells themselves. */
function isSpacedOut(lines: readonly Line[]): boolean {
  const rows = lines.map(({ text }) => text.trim().split(/\s+/));
  if (rows.flat().some((word) => word.length > 1 && !/^-[12]$/.test(word))) return false;
  const indents = lines.map(({ text }) => text.search(/\S|$/));
  const isEven = lines.every(
    ({ text }, at) => !/\s\s/.test(text.trim()) && indents[at] === indents[0],
  );
  const hasEmptyMark = rows.flat().some((word) => word !== "" && markOf(word) === ".");
  if ((isEven || hasEmptyMark) && rows.every((row) => row.length === rows[0].length)) return true;
  const offsets = lines.flatMap(({ text }) =>
    Array.from(text.matchAll(/\S/g), ({ index }) => index),
  );
  if (offsets.some((offset) => (offset - offsets[0]) % 2 !== 0)) return false;
  const stray = lines.find(({ text }) => text.trimEnd() !== lines[0].text.trimEnd()) ?? lines[0];
  throw faultOnLine(
    stray.number,
    'has spaces that may be separators or empty cells: write "." for each empty cell',
  );
}
