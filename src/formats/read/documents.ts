/** What a parsed JSON document may be. */
import { parseBoard } from "../../board/schema.ts";
import { show } from "../../core/wording.ts";
import { boardOfRows, type Row } from "../grid/kinds.ts";
import type { Line } from "../grid/lines.ts";
import { rowsOfLines } from "../grid/read-board.ts";
import { isRecord, type Level, parseLevel } from "../level.ts";
import { boardOfTiled } from "../tiled/read-board.ts";
import { mapOfTiled } from "../tiled/read-map.ts";
import { isTiled, parseTiled, recordOf } from "../tiled/schema.ts";
import { checkGridSize, gridTooLarge, inPart, unreadable } from "./refusal.ts";

/** Room for a hundred long names. */
const LONGEST_ROW = 25_600;

/** A level, a Tiled map, a bare array of rows, or a list of levels. */
export function levelsOfDocument(value: unknown): Level[] {
  if (!Array.isArray(value)) return [levelOf(value)];
  if (value.length > 0 && value.every(isRecord)) {
    return value.map((item, index) => inPart(`level ${index}`, () => levelOf(item)));
  }
  const lines = linesOfArray(value);
  return [parseBoard(boardOfRows(lines === undefined ? rowsOfArray(value) : rowsOfLines(lines)))];
}

function levelOf(value: unknown): Level {
  if (!isTiled(value)) return parseLevel(value);
  const file = parseTiled(value);
  return recordOf(file).format === "pathloom-map" ? mapOfTiled(file) : boardOfTiled(file);
}

/** The lines of an array that has a string for each row. */
export function linesOfArray(rows: readonly unknown[]): Line[] | undefined {
  checkGridSize(rows.length);
  if (!rows.every((row) => typeof row === "string")) return undefined;
  if (rows.some((row) => row.length > LONGEST_ROW)) throw gridTooLarge();
  return rows.map((text, at) => ({ number: at + 1, text }));
}

export function rowsOfArray(rows: readonly unknown[]): Row[] {
  return rows.map((row, at) => {
    const label = `row ${at}`;
    if (!Array.isArray(row)) throw unreadable(`${label} must be a list of cells, got ${show(row)}`);
    checkGridSize(row.length);
    const tokens = row.map((cell: unknown) => {
      if (cell === null || typeof cell === "string" || Number.isSafeInteger(cell)) {
        return { text: String(cell ?? "").trim(), isLiteral: false };
      }
      throw unreadable(`${label} has ${show(cell)}: a cell is a whole number or a name`);
    });
    return { label, tokens };
  });
}
