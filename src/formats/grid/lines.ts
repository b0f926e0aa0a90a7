/** The lines of a grid file, and the ways in which a line is cut into cells. */

import Papa from "papaparse";
import { shorten } from "../../kernel/core/glimpse.ts";
import { graphemes } from "../characters.ts";
import { LONGEST_LINE } from "../read/limits.ts";
import { gridTooLarge } from "../read/refusal.ts";
import { invalid } from "../voice.ts";
import { bareCell } from "./marks.ts";

export interface Line {
  /** Counted from 1. */
  number: number;
  text: string;
}

/** A delimiter, a space for any run of white space, or nothing: a cell for each character. */
export type Separator = "," | ";" | "\t" | " " | "";

const SPELLINGS: Record<string, string> = { ",": ",，、", ";": ";；", "\t": "\t" };
export const ANY_DELIMITER = /[,，、;；\t]/;
const NO_SEPARATOR = /[^\s,，、;；]/;
const QUOTED = /"(?:\\"(?![,;\t]|$)|[^"])*"/g;
const EMPTY_QUOTES = /(?<!")""(?!")/g;
/** A quoted field of CSV, which may hold line breaks. */
const CSV_FIELD = /"(?<=(?:^|[,;\t]) ?")[^"]{0,4096}(?:""[^"]{0,4096}){0,256}"(?= ?(?:[,;\t]|$))/gm;
/** The caption of the text format, whose quotes are JSON's and never span lines. */
const TEXT_CAPTION = /^Board \d+ x \d+(, .*[^,;\t\n])?$/m;
/** `decode` lets no NUL through, so one can stand in for a line break within a field. */
const HELD_BREAK = "\0";
/** A hundred of the longest emoji. Telling characters apart is slow on long text. */
const LONGEST_PACKED_LINE = 1600;
/** Room for a spreadsheet's million empty rows on either side of a grid. */
const MOST_LINES = 2_200_000;

function isFilled({ text }: Line): boolean {
  return NO_SEPARATOR.test(text) && NO_SEPARATOR.test(text.replace(EMPTY_QUOTES, ""));
}

/** The lines between blank ones. A line that stands alone, such as a title, goes with the next. */
export function blocksOf(lines: readonly Line[]): Line[][] {
  const blocks: Line[][] = [[]];
  lines.forEach((line, at) => {
    blocks[blocks.length - 1].push(line);
    if (!isFilled(line) && at > 1 && lines.slice(at - 2, at).every(isFilled)) blocks.push([]);
  });
  return blocks.map(trimLines);
}

/** Drops the blank lines, and the rows of nothing but separators, before and after the grid. */
export function trimLines(lines: readonly Line[]): Line[] {
  const filled = lines.map(isFilled);
  const trimmed = lines.slice(Math.max(0, filled.indexOf(true)), filled.lastIndexOf(true) + 1);
  if (trimmed.some(({ text }) => text.length > LONGEST_LINE)) throw gridTooLarge();
  return trimmed;
}

/** The numbered lines of a text, trimmed, and less Excel's `sep=` hint. */
export function linesOf(text: string): Line[] {
  const isCsv = (ANY_DELIMITER.test(text) || /^\s*"Board /.test(text)) && !TEXT_CAPTION.test(text);
  const held = isCsv ? text.replace(CSV_FIELD, (field) => field.replace(/\n/g, HELD_BREAK)) : text;
  let next = 1;
  const lines = held.split("\n", MOST_LINES).map((line) => {
    const parts = line.split(HELD_BREAK);
    next += parts.length;
    return { number: next - parts.length, text: parts.join("\n") };
  });
  if (lines.length === MOST_LINES) throw gridTooLarge();
  return trimLines(lines.filter((line) => !/^"?sep=."?\s*$/i.test(line.text)));
}

/** A cell for each character as a person sees it. */
export function cutIntoCharacters(text: string): string[] {
  if (text.length > LONGEST_PACKED_LINE) throw gridTooLarge();
  return graphemes(text).map(bareCell);
}

/** A line with a letter for each quoted name, so that what is in quotes separates nothing. */
export function unquoted(text: string): string {
  return text.replace(QUOTED, "q");
}

export function findSeparator(all: readonly Line[]): Separator {
  const lines = all.filter(({ text }) => text.trim() !== "");
  const found = new Set<string>();
  for (const { number, text } of lines) {
    // Tabs that only pad, and the decimal commas of a semicolon file, separate nothing.
    const unpadded = unquoted(text.trim()).replace(/\t(?=[,;])|(?<=[,;])\t+/g, "");
    const bare = unpadded.includes(";") ? unpadded.replace(/(?<=\d),0+\b/g, "") : unpadded;
    for (const [delimiter, spellings] of Object.entries(SPELLINGS)) {
      if (Array.from(spellings).some((each) => bare.includes(each))) found.add(delimiter);
    }
    const [one, other] = Array.from(found);
    if (other !== undefined) throw invalid("mixed-separators", { line: number, one, other });
  }
  if (found.size > 0) return Array.from(found)[0] as Separator;
  // Only when every line has a tab at its edge is that a blank column, and not stray white space.
  if (lines.length > 0 && lines.every(({ text }) => text.includes("\t"))) return "\t";
  return lines.some(({ text }) => /\s/.test(text.trim())) ? " " : "";
}

export function cutLine(line: Line, separator: Separator): string[] {
  if (separator === "") return cutIntoCharacters(line.text.trim());
  return separator === " " ? cutAtSpaces(line) : cutAtDelimiter(line, separator);
}

function cutAtSpaces({ number, text }: Line): string[] {
  return (text.match(/"(?:[^"\\]|\\.)*"(?=\s|$)|\S+/g) ?? []).map((word) => {
    try {
      return /^"./.test(word) ? `'${JSON.parse(word)}` : bareCell(word);
    } catch {
      throw invalid("broken-quotes", { line: number, got: shorten(word) });
    }
  });
}

function cutAtDelimiter({ number: line, text }: Line, delimiter: string): string[] {
  const delimiters = new RegExp(`"[^"]*"|([${SPELLINGS[delimiter]}])[ \\u00a0]*`, "g");
  const plain = text
    .replace(delimiters, (match, found) => (found ? delimiter : match))
    .replace(/^[ \u00a0]+|(?<=")[ \u00a0]+$/g, "");
  const { data, errors } = Papa.parse<string[]>(plain, { delimiter, newline: "\n" });
  if (errors.length > 0) throw invalid("open-quote", { line });
  const cells = (data[0] ?? [""]).map((it) => (/^\s*'/.test(it) ? it.trimStart() : it.trim()));
  const crowded = cells.find((cell) => /^-?\d+(\s+-?\d+)+$/.test(cell));
  if (crowded) throw invalid("numbers-in-one-cell", { line, got: shorten(crowded), delimiter });
  return cells;
}
