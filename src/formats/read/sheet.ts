/** The rows of a sheet of free text, whose cells may hold any separator but the sheet's own. */

import Papa from "papaparse";
import { MOST_SIDE } from "../../kernel/core/limits.ts";
import type { Phrase } from "../../library/error.ts";
import { invalid, type NoteOptions, say } from "../voice.ts";
import { decode, type Source, zipBytes } from "./decode.ts";
import { parseJson } from "./json.ts";
import { withoutFence } from "./pasted.ts";
import { attempt, onLine, pastLimit } from "./refusal.ts";
import { firstSheet } from "./sheet-grid.ts";
import { sheetsOf } from "./workbook.ts";

/** A row that has something in it. A blank cell is `""`. */
export interface SheetRow {
  place: Phrase;
  cells: string[];
}

/** Where two fit equally, the earlier is the less likely to be part of a cell's text. */
const DELIMITERS = ["\t", ";", ",", "；", "，"];
const MOST_ROWS = MOST_SIDE * MOST_SIDE + MOST_SIDE;
const SAMPLE_LENGTH = 65_536;

/** `isExact` is true of a JSON list, which a program wrote: it has no title or padding. */
export function sheetRows(
  source: Source,
  options: NoteOptions,
): { rows: SheetRow[]; isExact: boolean } {
  const zip = zipBytes(source);
  const text = zip === undefined ? withoutFence(decode(source), options) : "";
  const listed = listedRows(text);
  const rows = listed ?? (zip === undefined ? delimitedRows(text) : workbookRows(zip, options));
  if (rows.length > MOST_ROWS) throw pastLimit("limit-of-rows", { most: MOST_SIDE * MOST_SIDE });
  return { rows, isExact: listed !== undefined };
}

function listedRows(text: string): SheetRow[] | undefined {
  if (/^\s*\{\s*"/.test(text)) throw invalid("no-couples-in-file");
  if (!/^\s*\[\s*[["\]]/.test(text)) return undefined;
  const list = attempt(() => parseJson(text));
  if (!Array.isArray(list)) return undefined;
  const isCell = (cell: unknown): boolean => typeof cell === "string" || typeof cell === "number";
  return list.map((row: unknown, index) => {
    const place = say("file-row", { index });
    if (!Array.isArray(row) || !row.every(isCell)) throw invalid("half-a-couple", { place });
    return { place, cells: row.map(String) };
  });
}

function workbookRows(bytes: Uint8Array, options: NoteOptions): SheetRow[] {
  const rows = new Map<number, string[]>();
  for (const { row, col, text } of firstSheet(sheetsOf(bytes), options).cells) {
    const cells = rows.get(row) ?? [];
    if (col <= MOST_SIDE) cells[col - 1] = text.trim();
    rows.set(row, cells);
  }
  return Array.from(rows, ([index, cells]) => ({
    place: say("file-row", { index }),
    cells: Array.from(cells, (cell) => cell ?? ""),
  }));
}

function delimitedRows(whole: string): SheetRow[] {
  const [hint = "", named] = /^"?sep=(.)"?[^\S\n]*(?=\n)/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  const delimiter = named ?? likeliestDelimiter(text.slice(0, SAMPLE_LENGTH));
  const rows: SheetRow[] = [];
  let line = 1;
  Papa.parse<string[]>(withoutSpaceBeforeQuotes(text, delimiter), {
    delimiter,
    newline: "\n",
    step({ data, errors }, parser) {
      if (errors.length > 0) throw invalid("open-quote", { line });
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ place: onLine(line), cells });
      line += data.join("").split("\n").length;
      if (rows.length > MOST_ROWS) parser.abort();
    },
  });
  return rows;
}

/** People type `cat, "a pet, often"`, where CSV allows no space. */
function withoutSpaceBeforeQuotes(text: string, delimiter: string): string {
  return text.replace(/"[^"]*"| +/g, (match, at: number) =>
    match[0] === " " && text[at - 1] === delimiter && text[at + match.length] === '"' ? "" : match,
  );
}

/** The one that cuts the most rows into the same number of cells, two or more. */
function likeliestDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const sample = withoutSpaceBeforeQuotes(text, delimiter);
    const counts = new Map<number, number>();
    for (const { length } of Papa.parse<string[]>(sample, { delimiter, newline: "\n" }).data) {
      if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
    }
    return Math.max(0, ...counts.values());
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))];
}
