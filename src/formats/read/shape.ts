import { WALL } from "../../board/cells.ts";
import { parseCaption } from "../caption.ts";
import { linesOf, trimLines } from "../grid/lines.ts";
import { rowsOf } from "../grid/marks.ts";
import { shapeOfLines, shapeOfRows } from "../grid/read-shape.ts";
import { isMap } from "../level.ts";
import { decode, type Source } from "./decode.ts";
import { linesOfArray, rowsOfArray } from "./documents.ts";
import { looksLikeJson, parseJson } from "./json.ts";
import { opensJsonLines, type ReadOptions, readLevel, refuseXml } from "./levels.ts";
import { unreadable } from "./refusal.ts";

/**
 * A shape for `generateBoard`, from a drawing, CSV, TSV or a JSON array of rows; or the outline of
 * a board in JSON, text or Tiled.
 *
 * @example
 * readShape("XX\n X"); // ["oo", ".o"]
 */
export function readShape(source: Source, _options: ReadOptions = {}): string[] {
  const text = decode(source);
  refuseXml(text);
  if (!looksLikeJson(text)) {
    const lines = linesOf(text);
    const isBoard = parseCaption(trimLines(lines)[0]?.text ?? "") !== undefined;
    return isBoard ? outlineOf(text) : shapeOfLines(lines);
  }
  const value = opensJsonLines(text.split("\n", 1)[0]) ? undefined : parseJson(text);
  if (!Array.isArray(value)) return outlineOf(text);
  const lines = linesOfArray(value);
  return lines === undefined ? shapeOfRows(rowsOfArray(value)) : shapeOfLines(lines);
}

function outlineOf(text: string): string[] {
  const level = readLevel(text);
  if (isMap(level)) throw unreadable("it is a map: give a drawing of a shape, or a board");
  const marks = level.cells.map((value) => (value > 0 ? "o" : value === WALL ? "#" : "."));
  return rowsOf(marks, level.cols).map((row) => row.join(""));
}
