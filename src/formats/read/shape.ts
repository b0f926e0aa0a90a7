import { WALL } from "../../kernel/board/rules/grid.ts";
import { hasBoardCaption } from "../caption.ts";
import { isRecord } from "../fields.ts";
import { linesOf } from "../grid/lines.ts";
import { rowsOf } from "../grid/marks.ts";
import { shapeOfLines, shapeOfRows } from "../grid/read-shape.ts";
import { isMap } from "../level.ts";
import { type Contents, contentsOf, obstaclesOf } from "../obstacles.ts";
import { invalid, note } from "../voice.ts";
import { type Content, readContent } from "./content.ts";
import type { Source } from "./decode.ts";
import { linesOfArray, rowsOfArray } from "./documents.ts";
import { levelsOfContent, onlyLevel } from "./levels.ts";
import { checkReadOptions, type ReadOptions } from "./options.ts";
import { sheetText } from "./sheet-grid.ts";

/**
 * A shape for `generateBoard`, from a drawing, CSV, TSV, Excel or a JSON array of rows; or the
 * outline of a board in JSON, text or Tiled.
 *
 * @param options With the `gravity` that the board will have, a note tells of what it would undo.
 * @example
 * readShape("XX\n X"); // ["oo", ".o"]
 */
export function readShape(source: Source, options: ReadOptions = {}): string[] {
  return readDrawing("shape", source, options);
}

/** The options that a file may draw, and how a board draws each. */
export const MARK_OF_CELL = {
  shape: ({ value }: Contents): string => (value > 0 ? "o" : value === WALL ? "#" : "."),
  ice: ({ isFrozen }: Contents): string => (isFrozen ? "o" : "."),
  stacks: ({ under }: Contents): string => (under > 0 ? "o" : "."),
  gravityMap: ({ arrow = "." }: Contents): string => arrow,
};
export type Drawn = keyof typeof MARK_OF_CELL;

/** As `readShape`, for any of them. */
export function readDrawing(option: Drawn, source: Source, given: ReadOptions): string[] {
  const options = { ...checkReadOptions(given), hasArrows: option === "gravityMap" };
  const rows = readContent(source, options, (content, told) => drawingOf(option, content, told));
  const { gravity = "none" } = options;
  if (option === "shape" && gravity !== "none" && hasEmptyRing(rows)) {
    note(options, "shape-has-ring", { gravity });
  }
  return rows;
}

function drawingOf(option: Drawn, content: Content, options: ReadOptions): string[] {
  if (content.type === "sheets") {
    const [{ name }, ...others] = content.sheets;
    if (others.length > 0) note(options, "one-sheet-read", { name, count: others.length + 1 });
    const text = sheetText(content.sheets[0], options);
    return drawingOf(option, { type: "grid", text, separator: "," }, options);
  }
  if (content.type === "grid" && !hasBoardCaption(content.text)) {
    return shapeOfLines(linesOf(content.text), options, content.separator);
  }
  const rows = content.type === "document" ? content.value : undefined;
  if (!Array.isArray(rows) || isRecord(rows[0])) return outlineOf(option, content, options);
  const lines = linesOfArray(rows);
  return lines ? shapeOfLines(lines, options) : shapeOfRows(rowsOfArray(rows), options);
}

function outlineOf(option: Drawn, content: Content, options: ReadOptions): string[] {
  const onNote: ReadOptions["onNote"] = (said) => {
    if (said.reason !== "board-looks-like-shape") options.onNote?.(said);
  };
  const level = onlyLevel(levelsOfContent(content, { ...options, onNote }));
  if (isMap(level)) throw invalid("map-is-no-shape");
  const marks = contentsOf(level).map(MARK_OF_CELL[option]);
  if (option === "gravityMap" && !obstaclesOf(level).gravityMap)
    throw invalid("board-without-arrows");
  return rowsOf(marks, level.cols).map((row) => row.join(""));
}

/** Games often store the lane for paths as a ring of empty cells round the board. */
function hasEmptyRing(shape: readonly string[]): boolean {
  const isEdge = (at: number): boolean => at === 0 || at === shape.length - 1;
  return shape.every((row, at) => (isEdge(at) ? /^\.+$/ : /^\..*\.$/).test(row));
}
