/** Cuts the lines of a board into rows of cells. */
import type { Phrase } from "../../library/error.ts";
import { displayWidth } from "../characters.ts";
import { checkGridSize, onLine } from "../read/refusal.ts";
import { invalid, type NoteOptions, note } from "../voice.ts";
import { cutLine, findSeparator, type Line, type Separator } from "./lines.ts";

export interface Row {
  /** What a message calls the row, such as "line 3". */
  place: Phrase;
  cells: readonly string[];
}

export type Rows = readonly Row[];

export function rowsOfLines(all: readonly Line[], options: NoteOptions, known?: Separator): Row[] {
  const separator = known ?? findSeparator(all);
  const isGap = ({ text }: Line): boolean =>
    text.trim() === "" && !(separator === "\t" && text.includes("\t"));
  const lines = all.filter((line) => !isGap(line));
  // One more, for a sheet's headers.
  checkGridSize(lines.length - 1);
  const gap = all.find(isGap);
  if (gap !== undefined) note(options, "blank-line-skipped", { line: gap.number });
  if (separator === " " && lines.length > 0) refuseBlankCells(lines);
  return lines.map((line) => ({ place: onLine(line.number), cells: cutLine(line, separator) }));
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
  const [first] = offsets;
  const stray = offsets.findIndex((row) => row.length === first.length && `${row}` !== `${first}`);
  if (stray < 0) return;
  throw invalid("lines-not-aligned", { line: lines[stray].number, other: lines[0].number });
}

export function sliced({ place, cells }: Row, start: number, end?: number): Row {
  return { place, cells: cells.slice(start, end) };
}

/** The rows without the blank cells past `cols`, which a separator at a line's end makes. */
export function withoutPadding(rows: Rows, cols: number): Row[] {
  return rows.map((row) => (row.cells.slice(cols).some(Boolean) ? row : sliced(row, 0, cols)));
}

/** The grids between blank columns. */
export function sideBySide(rows: Rows): Rows[] {
  checkRectangle(rows);
  const columns = rows[0].cells.map((_, col) => +rows.some(({ cells }) => cells[col] !== ""));
  return Array.from(columns.join("").matchAll(/1+/g), ({ index, 0: { length } }) =>
    rows.map((row) => sliced(row, index, index + length)),
  );
}

export function widthOf(rows: readonly Pick<Row, "cells">[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
}

export function checkRectangle(rows: Rows): void {
  if (rows.length === 0) throw invalid("no-board-in-file");
  const widths = rows.map(({ cells }) => cells.length);
  checkGridSize(rows.length, widthOf(rows));
  const count = (width: number): number => widths.filter((other) => other === width).length;
  const usual = widths.reduce((best, width) => (count(width) > count(best) ? width : best));
  const stray = widths.findIndex((width) => width !== usual);
  if (stray < 0) return;
  const other = rows[widths.indexOf(usual)].place;
  throw invalid("ragged-rows", { place: rows[stray].place, count: widths[stray], other, usual });
}

/** The least of some places, and how many lie from it to the greatest. */
export function spanOf(places: readonly number[]): [number, number] {
  const first = places.reduce((least, place) => Math.min(least, place), places[0] ?? 0);
  return [first, places.reduce((most, place) => Math.max(most, place + 1), first) - first];
}
