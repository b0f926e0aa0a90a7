/** What a parsed JSON document may be. */
import { glimpse } from "../../kernel/core/glimpse.ts";
import type { BoardInput } from "../../library/board/types.ts";
import { type Fields, isRecord } from "../fields.ts";
import { boardOfRows } from "../grid/kinds.ts";
import type { Line } from "../grid/lines.ts";
import { bareCell } from "../grid/marks.ts";
import { type Row, rowsOfLines } from "../grid/rows.ts";
import { type Level, parseLevel } from "../level.ts";
import { parseProperties, recordOf } from "../tiled/properties.ts";
import { boardOfTiled } from "../tiled/read-board.ts";
import { mapOfTiled } from "../tiled/read-map.ts";
import { parseTiled } from "../tiled/schema.ts";
import { invalid, say } from "../voice.ts";
import { foreignBoard } from "./foreign.ts";
import { LONGEST_LINE } from "./limits.ts";
import type { ReadOptions } from "./options.ts";
import { checkGridSize, gridTooLarge, inPart } from "./refusal.ts";
import { typedLevel } from "./typed-level.ts";

/** A level, a Tiled map, a bare array of rows, or a list of levels. */
export function levelsOfDocument(value: unknown, options: ReadOptions): Level[] {
  if (!Array.isArray(value)) return [isRecord(value) ? levelOf(value, options) : parseLevel(value)];
  if (value.length > 0 && value.every(isRecord)) {
    return value.map((item, index) =>
      inPart(say("file-level", { index }), () => levelOf(item, options)),
    );
  }
  return [typedLevel(boardOfArray(value, options))];
}

function levelOf(value: Fields, options: ReadOptions): Level {
  if (value.format === undefined && "layers" in value) {
    const isMap = recordOf(parseProperties(value.properties)).format === "pathloom-map";
    return (isMap ? mapOfTiled : boardOfTiled)(parseTiled(value), options);
  }
  const foreign = foreignBoard(value, options);
  return typedLevel(
    foreign ? { ...foreign.others, ...boardOfArray(foreign.rows, options) } : value,
  );
}

function boardOfArray(rows: readonly unknown[], options: ReadOptions): BoardInput {
  const lines = linesOfArray(rows);
  return boardOfRows(lines ? rowsOfLines(lines, options) : rowsOfArray(rows), options);
}

/** The lines of an array that has a string for each row. */
export function linesOfArray(rows: readonly unknown[]): Line[] | undefined {
  checkGridSize(rows.length);
  if (!rows.every((row) => typeof row === "string")) return undefined;
  if (rows.some((row) => row.length > LONGEST_LINE)) throw gridTooLarge();
  return rows.map((text, at) => ({ number: at + 1, text }));
}

export function rowsOfArray(rows: readonly unknown[]): Row[] {
  return rows.map((row, index) => {
    const place = say("file-row", { index });
    if (!Array.isArray(row)) throw invalid("row-is-no-list", { place, got: glimpse(row) });
    checkGridSize(row.length);
    const stray = row.find((it) => typeof (it ?? "") !== "string" && !Number.isSafeInteger(it));
    if (stray !== undefined) throw invalid("cell-is-no-tile", { place, got: glimpse(stray) });
    return { place, cells: row.map((cell) => bareCell(String(cell ?? "").trim())) };
  });
}
