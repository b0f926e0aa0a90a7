/** The rows of a word list, whose cells may hold any separator but the list's own. */

import Papa from "papaparse";
import { MOST_COUPLES } from "../../kernel/core/limits.ts";
import type { WordListOptions } from "../../library/pack/word-list.ts";
import { csvQuote } from "../characters.ts";
import { isRecord, valueAt } from "../fields.ts";
import { invalid, type NoteOptions } from "../voice.ts";
import { ankiHeaders, fieldText } from "./anki.ts";
import { type Source, textOf, zipBytes } from "./decode.ts";
import { parseJson } from "./json.ts";
import { withoutFence } from "./pasted.ts";
import { pastLimit } from "./refusal.ts";
import { type Sheet, sheetsOf } from "./workbook.ts";

export interface Table {
  /** `at` counts from 1, in lines of text or, with `hasRows`, in rows. */
  rows: { at: number; cells: string[] }[];
  hasRows?: boolean;
  /** Its name, in a workbook that has several. */
  sheet?: string;
  /** Of a program's export, which has no title and no row of headings. There may be none. */
  headings?: string[];
}

export interface PartnerOptions extends WordListOptions, NoteOptions {}

/** Where two fit equally, the earlier is the less likely to be part of a cell's text. */
const SEPARATORS = ["\t", ";", ",", "，", "；", "|", " - "];
/** Without a bound, millions of quotes would exhaust the stack. */
const QUOTED = /(^|[\r\0]) *("[^"]*(?:""[^"]*){0,4096}")([^\r\0]*)/g;
const JSON_LIST = /^\s*\[\s*("|[[{]\s*["'\d\]-]|\]\s*$)/;
const MOST_FIELDS = 50;
const SAMPLE_LENGTH = 65_536;

export function tablesOf(source: Source, options: PartnerOptions): Table[] {
  const zip = zipBytes(source);
  if (zip !== undefined) return workbookTables(sheetsOf(zip, options).filter((it) => !it.isHidden));
  const text = withoutFence(textOf(source, options), options);
  if (/^\s*\{\s*"/.test(text)) throw invalid("no-couples-in-file");
  if (!JSON_LIST.test(text)) return [textTable(text, options)];
  const list = parseJson(text) as unknown[];
  const headings = Object.keys(list.find(isRecord) ?? {}).slice(0, MOST_FIELDS);
  const cellOf = (it: unknown): string => (typeof it === "object" ? "" : String(it ?? ""));
  const rows = list.map((row) => (isRecord(row) ? headings.map((key) => row[key]) : [row].flat()));
  const numbered = rows.map((row, at) => ({ at: at + 1, cells: row.map(cellOf) }));
  return [{ rows: numbered, hasRows: true, headings }];
}

function workbookTables(sheets: Sheet[]): Table[] {
  return sheets.map(({ name, cells }) => {
    const rows: Table["rows"] = [];
    for (const { row, col, text } of cells) {
      if (rows[rows.length - 1]?.at !== row) rows.push({ at: row, cells: [] });
      rows[rows.length - 1].cells[col - 1] = text;
    }
    return { rows, hasRows: true, sheet: sheets.length > 1 ? name : undefined };
  });
}

/** A separator, given as itself, by Anki's name for it, or with `\t` and `\n`. */
function spelt(given: string | undefined): string | undefined {
  const names = { tab: "\t", comma: ",", semicolon: ";", space: " ", pipe: "|", colon: ":" };
  const named = valueAt(names, [given?.match(/\w+/)?.[0].toLowerCase() ?? ""]) as string;
  return named ?? given?.replace(/\\t/g, "\t").replace(/\\n/g, "\n");
}

function textTable(whole: string, options: PartnerOptions): Table {
  const [hint = "", hinted] = /^"?sep=(.)"?[^\S\n]*(?=\n)/i.exec(whole) ?? [];
  const anki = ankiHeaders(whole);
  const text = anki.size > 0 ? whole.replace(/("[^"]*")|^#.*/gm, "$1") : whole.slice(hint.length);
  // Quizlet offers a semicolon between rows, which leaves one line.
  const isOneLine = /^[^\n;\t,]+[\t,][^\n;]+;[^\n;\t,]+[\t,][^\n]+\n*$/.test(text);
  const end = spelt(options.rowSeparator) ?? (isOneLine ? ";" : "\n");
  const given = spelt(options.separator ?? hinted ?? anki.get("separator")) || undefined;
  const separator = given ?? likeliestSeparator(text.slice(0, SAMPLE_LENGTH), end);
  const { data, errors } = split(text, separator, end);
  if (data.length > MOST_COUPLES + 99) throw pastLimit("limit-of-rows", { most: MOST_COUPLES });
  const widths = data.map(({ length }) => length).filter((width) => width > 1);
  const fewest = Math.min(...Array.from(new Set(widths)));
  // Such as `#deck column:3`.
  const aside = Array.from(anki, ([key, at]) => key.endsWith(" column") && parseInt(at, 10) - 1);
  const isHtml = /^true/i.test(anki.get("html")?.trim() ?? "");
  let next = 1;
  const rows = data.map((cells, index) => {
    const at = next;
    next += end === "\n" ? cells.join("").split("\n").length : 1;
    if (errors[0]?.row === index) throw invalid("open-quote", { line: at });
    const kept = cells.length > fewest ? rejoined(cells, separator) : cells;
    return { at, cells: kept.map((it, col) => (aside.includes(col) ? "" : fieldText(it, isHtml))) };
  });
  const headings = anki.size > 0 ? (anki.get("columns")?.split(separator) ?? []) : undefined;
  return { rows, headings, hasRows: end !== "\n" };
}

/** Quizlet quotes nothing, so in `big,grande, enorme` the comma before a space is a meaning's. */
function rejoined(cells: string[], separator: string): string[] {
  const parts = cells.join("\0").split(/\0(?! )/);
  const joined = parts.map((part) => part.split("\0").join(separator));
  return joined.length > 1 && separator !== "\t" ? joined : cells;
}

/** As CSV, but a space may come before a quote, and a quote with words after it is only text. */
function split(text: string, separator: string, end: string): Papa.ParseResult<string[]> {
  // No decoded text has a CR or a NUL, so they can stand for separators of any length.
  const marked = text.split(end).join("\r").split(separator).join("\0");
  const csv = marked.replace(QUOTED, (all, lead: string, quote: string, rest: string) => {
    if (rest.trim() === "") return lead + quote.split("\r").join(end).split("\0").join(separator);
    return /[\r\0]/.test(quote) ? all : lead + csvQuote(quote + rest);
  });
  return Papa.parse<string[]>(csv, { delimiter: "\0", newline: "\r", preview: MOST_COUPLES + 100 });
}

/** The one that cuts the most rows in two or more, by the most like rows among equals. */
function likeliestSeparator(sample: string, end: string): string {
  const scores = SEPARATORS.map((separator) => {
    const widths = split(sample, separator, end).data.map(({ length }) => length);
    const cut = widths.filter((width) => width > 1);
    return cut.length - new Set(cut).size / 100;
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))];
}
