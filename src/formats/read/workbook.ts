/** A sheet of an Excel workbook (ECMA-376), as the CSV that a spreadsheet would save of it. */

import { shorten } from "../../kernel/core/glimpse.ts";
import { MOST_SIDE } from "../../kernel/core/limits.ts";
import { csvQuote } from "../characters.ts";
import { BOARD_LAYER } from "../tiled/document.ts";
import { invalid, type NoteOptions, note } from "../voice.ts";
import { decode } from "./decode.ts";
import { LONGEST_LINE } from "./limits.ts";
import { checkDocumentSize, gridTooLarge } from "./refusal.ts";
import { childOf, childrenOf, rootOfXml, type XmlElement } from "./xml.ts";
import { Archive } from "./zip.ts";

/** A filled cell. Rows and columns count from 1. */
interface Cell {
  row: number;
  col: number;
  text: string;
}

const LAST_ROW = 1_048_576;
/** The largest board, with ample room for a title and headers. */
const MOST_SPAN = 2 * MOST_SIDE;

export function sheetText(bytes: Uint8Array, options: NoteOptions): string {
  return csvOf(sheetCells(bytes, options), options);
}

/** The sheet named `board`, or else the first that is shown and has something on it. */
export function sheetCells(bytes: Uint8Array, options: NoteOptions): Cell[] {
  const archive = new Archive(bytes);
  const workbook = partOf(archive, "xl/workbook.xml");
  if (workbook === undefined) throw invalid("file-is-zip");
  const links = childrenOf(partOf(archive, "xl/_rels/workbook.xml.rels"));
  const linked = (key: string, wanted: string): XmlElement | undefined => {
    const link = links.find(({ attributes }) => attributes[key]?.split("/").pop() === wanted);
    const target = link?.attributes.Target;
    if (target === undefined) return undefined;
    return partOf(archive, target.startsWith("/") ? target.slice(1) : `xl/${target}`);
  };
  const strings = childrenOf(linked("Type", "sharedStrings"), "si").map(richText);
  const sheets = childrenOf(childOf(workbook, "sheets"), "sheet").map((each) => each.attributes);
  const named = sheets.filter(({ name }) => name?.toLowerCase() === BOARD_LAYER);
  const shown = named.length > 0 ? named : sheets.filter(({ state }) => !/hidden/i.test(state));
  for (const sheet of shown.slice(0, MOST_SIDE)) {
    const id = Object.keys(sheet).find((key) => key.endsWith(":id"));
    const content = id === undefined ? undefined : linked("Id", sheet[id]);
    if (content === undefined) throw invalid("broken-workbook");
    const cells = cellsOf(content, strings);
    if (cells.length === 0) continue;
    if (shown.length > 1) {
      note(options, "one-sheet-read", { name: shorten(sheet.name ?? ""), count: shown.length });
    }
    return cells;
  }
  throw invalid("empty-workbook");
}

function partOf(archive: Archive, path: string): XmlElement | undefined {
  const bytes = archive.file(path);
  return bytes && rootOfXml(decode(bytes));
}

/** Text, which may come in runs of different styles, without its guides to pronunciation. */
function richText(element: XmlElement | undefined): string {
  return [element, ...childrenOf(element, "r")]
    .map((run) => childOf(run, "t")?.text ?? "")
    .join("")
    .replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** A row or cell that does not say where it is follows the one before. */
function cellsOf(sheet: XmlElement, strings: readonly string[]): Cell[] {
  const cells: Cell[] = [];
  let row = 0;
  for (const line of childrenOf(childOf(sheet, "sheetData"), "row")) {
    row = Number(line.attributes.r ?? row + 1);
    if (!Number.isInteger(row) || row < 1 || row > LAST_ROW) throw invalid("broken-workbook");
    let col = 0;
    for (const cell of childrenOf(line, "c")) {
      const letters = /^[A-Z]{1,3}/.exec(cell.attributes.r ?? "")?.[0];
      col = letters === undefined ? col + 1 : columnNumber(letters);
      const text = textOf(cell, strings, row);
      if (text.trim() !== "") cells.push({ row, col, text });
    }
  }
  return cells;
}

function columnNumber(letters: string): number {
  return Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

function textOf(cell: XmlElement, strings: readonly string[], line: number): string {
  const type = cell.attributes.t;
  if (type === "inlineStr") return richText(childOf(cell, "is"));
  const value = childOf(cell, "v")?.text ?? "";
  if (value === "" && type !== "str" && childOf(cell, "f") !== undefined) {
    throw invalid("formula-without-value", { line });
  }
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  const text: string | undefined = type === "s" && value !== "" ? strings[Number(value)] : value;
  if (text === undefined) throw invalid("broken-workbook");
  return text;
}

/** The rectangle around the cells, with each row on the line of its number. */
function csvOf(cells: readonly Cell[], options: NoteOptions): string {
  const [top, height] = spanOf(cells.map(({ row }) => row));
  const [left, width] = spanOf(cells.map(({ col }) => col));
  if (Math.max(height, width) > MOST_SPAN) throw gridTooLarge();
  if (top > 1 || left > 1) note(options, "sheet-margin-left-out", { row: top, col: left });
  // One shared string may stand in every cell.
  checkDocumentSize(cells.reduce((sum, { text }) => sum + text.length, 0));
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill(""));
  for (const { row, col, text } of cells) {
    if (text.length > LONGEST_LINE) throw gridTooLarge();
    rows[row - top][col - left] = csvQuote(text);
  }
  return "\n".repeat(top - 1) + rows.map((row) => row.join(",")).join("\n");
}

/** The least of some places, and how many lie from it to the greatest. */
function spanOf(places: readonly number[]): [number, number] {
  const first = places.reduce((least, place) => Math.min(least, place));
  return [first, places.reduce((most, place) => Math.max(most, place)) - first + 1];
}
