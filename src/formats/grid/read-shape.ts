/** Shapes as drawings, CSV and TSV. */
import { shorten } from "../../kernel/core/glimpse.ts";
import { ARROWS } from "../obstacles.ts";
import type { ReadOptions } from "../read/options.ts";
import { checkGridSize, onLine } from "../read/refusal.ts";
import { invalid, note } from "../voice.ts";
import { shapeWithoutHeaders } from "./headers.ts";
import {
  ANY_DELIMITER,
  cutIntoCharacters,
  cutLine,
  findSeparator,
  type Line,
  type Separator,
  trimLines,
} from "./lines.ts";
import {
  cellValue,
  chosenValue,
  type Marks,
  markValue,
  nameIn,
  nameKey,
  toHalfWidth,
} from "./marks.ts";
import { type Rows, widthOf } from "./rows.ts";
import { withoutSizeLine } from "./title.ts";

/** The mark of each value from a hole (-2) to a tile (1). */
const MARK_OF_VALUE = [".", "#", ".", "o"];

/** With `hasArrows`, the drawing is of gravity. */
export type DrawingOptions = ReadOptions & { hasArrows?: boolean };

/** `o`, `.`, `#` or an arrow; or nothing, for text that is no mark. */
function markOf(text: string, marks: DrawingOptions): string | undefined {
  const plain = toHalfWidth(text).trim().toLowerCase();
  if (marks.hasArrows) {
    const way = Array.from("^v<>↑↓←→⬆⬇⬅➡").indexOf(nameKey(plain));
    return way >= 0 ? ARROWS[way % 4] : markOf(text, {})?.replace("#", ".").match(/\./)?.[0];
  }
  const usual = plain.replace(/^[ox*]$/, "1").replace(/^[_-]$/, ".");
  const value = chosenValue(text.trim(), marks) ?? markValue(usual, marks);
  if (value !== undefined) return MARK_OF_VALUE[value + 2];
  // A usual mark that has given way to the user's is a tile.
  return cellValue(usual) === undefined ? undefined : "o";
}

/** Short rows are padded, since editors trim the blanks at the end of a line. */
export function shapeOfRows(rows: Rows, marks: DrawingOptions): string[] {
  const cols = widthOf(rows);
  if (cols === 0) throw invalid("no-shape-in-file");
  checkGridSize(rows.length, cols);
  const drawing = rows.map(({ place, cells }) => {
    const row = cells.map((cell) => markOf(nameIn(cell), marks));
    if (!row.includes(undefined)) return row.join("").padEnd(cols, ".");
    const got = shorten(nameIn(cells[row.indexOf(undefined)]));
    throw invalid(marks.hasArrows ? "unknown-arrow" : "unknown-shape-mark", { place, got });
  });
  const areWallsTiles = marks.wall === undefined && !drawing.some((row) => row.includes("o"));
  return areWallsTiles ? drawing.map((row) => row.replace(/#/g, "o")) : drawing;
}

export function shapeOfLines(all: Line[], options: ReadOptions, known?: Separator): string[] {
  const trimmed = trimLines(all);
  const hasTitle = trimmed.length > 1 && isTitle(trimmed, options);
  const untitled = hasTitle ? trimLines(trimmed.slice(1)) : trimmed;
  const lines = withoutSizeLine(untitled, options) ?? untitled;
  // One more, for a sheet's headers.
  checkGridSize(lines.length - 1);
  const separator = known ?? findSeparator(lines);
  const isDrawing = separator === "" || (separator === " " && !isSpacedOut(lines, options));
  const rows = lines.map((line) => ({
    place: onLine(line.number),
    cells: isDrawing ? cutIntoCharacters(line.text.trimEnd()) : cutLine(line, separator),
  }));
  const gap = lines.find(({ text }) => text === "");
  const marksEmpties = lines.some(({ text }) => /[.0,;]/.test(text));
  if (gap && marksEmpties) note(options, "blank-line-is-row", { line: gap.number });
  return shapeOfRows(shapeWithoutHeaders(rows, options), options);
}

/** A title is mostly other characters, where a row with a slip in it has marks, or fits the next. */
function isTitle([{ text }, next]: readonly Line[], chosen: Marks): boolean {
  const cells = text.split(ANY_DELIMITER);
  // A sheet's headers are left out with a note later.
  if (/^"?[A01]?"?[,;\t]"?[AB12]"?[,;\t]/.test(text)) return false;
  const characters = Array.from(cells.join("").replace(/[\s"]/g, ""));
  const others = characters.filter((character) => markOf(character, chosen) === undefined);
  const fits = text.length === next.text.length && !/\p{L}/u.test(others.join(""));
  if (others.length === 0 || (fits && others.length < characters.length)) return false;
  return (
    others.length >= characters.filter((character) => !/[_-]/.test(character)).length / 2 &&
    cells.slice(1).every((cell) => cell === "" || markOf(cell, chosen) !== "o")
  );
}

/** Whether the spaces of a drawing only separate its cells, or are empty cells themselves. */
function isSpacedOut(lines: readonly Line[], marks: Marks): boolean {
  const rows = lines.map(({ text }) => text.trim().split(/\s+/));
  if (rows.flat().some((word) => word.length > 1 && !/^-[12]$/.test(word))) return false;
  const indents = new Set(lines.map(({ text }) => text.search(/\S|$/)));
  const isEven = indents.size === 1 && !lines.some(({ text }) => /\s\s/.test(text.trim()));
  const hasEmptyMark = rows.flat().some((word) => word !== "" && markOf(word, marks) === ".");
  if ((isEven || hasEmptyMark) && rows.every((row) => row.length === rows[0].length)) return true;
  const offsets = lines.flatMap(({ text }) => Array.from(text.matchAll(/\S/g), (it) => it.index));
  if (offsets.some((offset) => (offset - offsets[0]) % 2 !== 0)) return false;
  const stray = lines.find(({ text }) => text.trimEnd() !== lines[0].text.trimEnd()) ?? lines[0];
  throw invalid("ambiguous-spaces", { line: stray.number });
}
