/** The lines of a grid file, and the ways in which a line is cut into cells. */

import Papa from "papaparse";
import { shorten } from "../../kernel/core/glimpse.ts";
import { graphemes } from "../characters.ts";
import { LONGEST_LINE } from "../read/limits.ts";
import { gridTooLarge } from "../read/refusal.ts";
import { invalid } from "../voice.ts";
import type { Token } from "./token.ts";

export interface Line {
  /** Counted from 1. */
  number: number;
  text: string;
}

/** A delimiter, a space for any run of white space, or nothing: a cell for each character. */
export type Separator = "," | ";" | "\t" | " " | "";

const DELIMITERS: readonly { separator: Separator; spellings: string }[] = [
  { separator: ",", spellings: ",，、" },
  { separator: ";", spellings: ";；" },
  { separator: "\t", spellings: "\t" },
];
const QUOTED = /"(?:\\"(?![,;\t]|$)|[^"])*"/g;
const DELIMITER_CHARACTERS = DELIMITERS.map(({ spellings }) => spellings).join("");
export const ANY_DELIMITER = new RegExp(`[${DELIMITER_CHARACTERS}]`);
const NO_SEPARATOR = new RegExp(`[^\\s${DELIMITER_CHARACTERS}]`);
const EMPTY_QUOTES = /(?<!")""(?!")/g;
/** A quoted field of CSV, which may hold line breaks. */
const CSV_FIELD = /"(?<=(?:^|[,;\t]) ?")[^"]{0,4096}(?:""[^"]{0,4096}){0,256}"(?= ?(?:[,;\t]|$))/gm;
/** The caption of the text format, whose quotes are JSON's and never span lines. */
const TEXT_CAPTION = /^Board \d+ x \d+(, .*[^,;\t\n])?$/m;
/** `decode` lets no NUL through, so one can stand in for a line break within a field. */
const HELD_BREAK = "\0";
/** A hundred of the longest emoji. Telling characters apart is slow on long text. */
const LONGEST_PACKED_LINE = 1600;
/** Of all the boards in a file. */
const MOST_LINES = 1_000_000;

function isFilled({ text }: Line): boolean {
  return NO_SEPARATOR.test(text.replace(EMPTY_QUOTES, ""));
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
  const first = lines.findIndex(isFilled);
  let end = lines.length;
  while (end > 0 && !isFilled(lines[end - 1])) end--;
  const trimmed = lines.slice(Math.max(0, first), end);
  if (trimmed.some(({ text }) => text.length > LONGEST_LINE)) throw gridTooLarge();
  return trimmed;
}

/**
 * The numbered lines from the first to the last that holds more than separators, less Excel's
 * `sep=` hint. A spreadsheet may save a million empty rows, so those are never split.
 */
export function linesOf(text: string): Line[] {
  let last = text.length - 1;
  while (last >= 0 && !NO_SEPARATOR.test(text[last])) last--;
  const start = text.lastIndexOf("\n", text.search(NO_SEPARATOR)) + 1;
  const end = `${text}\n`.indexOf("\n", last);
  const texts = holdQuotedBreaks(text.slice(start, end)).split("\n", MOST_LINES + 1);
  if (texts.length > MOST_LINES) throw gridTooLarge();
  let number = 1;
  for (let at = 0; at < start; at++) if (text[at] === "\n") number++;
  const lines = texts.map((held) => {
    const parts = held.split(HELD_BREAK);
    number += parts.length;
    return { number: number - parts.length, text: parts.join("\n") };
  });
  return /^"?sep=."?\s*$/i.test(lines[0].text) ? lines.slice(1) : lines;
}

function holdQuotedBreaks(text: string): string {
  const isCsv =
    (ANY_DELIMITER.test(text) || text.startsWith('"Board ')) && !TEXT_CAPTION.test(text);
  return isCsv ? text.replace(CSV_FIELD, (field) => field.replace(/\n/g, HELD_BREAK)) : text;
}

/** A cell for each character as a person sees it. */
export function cutIntoCharacters(text: string): Token[] {
  if (text.length > LONGEST_PACKED_LINE) throw gridTooLarge();
  return graphemes(text).map((character) => ({ text: character, isLiteral: false }));
}

/** A line with a letter for each quoted name, so that what is in quotes separates nothing. */
export function unquoted(text: string): string {
  return text.replace(QUOTED, "q");
}

export function findSeparator(lines: readonly Line[]): Separator {
  let found: Separator | undefined;
  for (const { number, text } of lines) {
    const bare = withoutPadding(unquoted(text));
    for (const { separator, spellings } of DELIMITERS) {
      if (separator === found || !Array.from(spellings).some((each) => bare.includes(each)))
        continue;
      if (found !== undefined) {
        throw invalid("mixed-separators", { line: number, one: found, other: separator });
      }
      found = separator;
    }
  }
  if (found !== undefined) return found;
  // Only when every line has a tab at its edge is that a blank column, and not stray white space.
  if (lines.length > 0 && lines.every(({ text }) => text.includes("\t"))) return "\t";
  return lines.some(({ text }) => /\s/.test(text.trim())) ? " " : "";
}

/** Leaves out the tabs that only pad, and the decimal commas of a semicolon file. */
function withoutPadding(text: string): string {
  const unpadded = text.trim().replace(/\t(?=[,;])|(?<=[,;])\t+/g, "");
  return unpadded.includes(";") ? unpadded.replace(/(?<=\d),0+\b/g, "") : unpadded;
}

export function cutLine(line: Line, separator: Separator): Token[] {
  if (separator === "") return cutIntoCharacters(line.text.trim());
  return separator === " " ? cutAtSpaces(line) : cutAtDelimiter(line, separator);
}

function cutAtSpaces({ number, text }: Line): Token[] {
  return (text.match(/"(?:[^"\\]|\\.)*"(?=\s|$)|\S+/g) ?? []).map((word) => {
    if (word.length < 2 || !word.startsWith('"')) return { text: word, isLiteral: false };
    try {
      return { text: JSON.parse(word) as string, isLiteral: true };
    } catch {
      throw invalid("broken-quotes", { line: number, got: shorten(word) });
    }
  });
}

function cutAtDelimiter({ number, text }: Line, delimiter: string): Token[] {
  const spellings = DELIMITERS.find(({ separator }) => separator === delimiter)?.spellings;
  const delimiters = new RegExp(`"[^"]*"|([${spellings}])[ \\u00a0]*`, "g");
  const plain = text.replace(delimiters, (match, found) => (found ? delimiter : match));
  const { data, errors } = Papa.parse<string[]>(
    plain.replace(/^[ \u00a0]+/, "").replace(/"[ \u00a0]+$/, '"'),
    {
      delimiter,
      newline: "\n",
    },
  );
  if (errors.length > 0) throw invalid("open-quote", { line: number });
  return (data[0] ?? [""]).map((field) => {
    const cell = field.trim();
    if (/^-?\d+(\s+-?\d+)+$/.test(cell)) {
      throw invalid("numbers-in-one-cell", { line: number, got: shorten(cell), delimiter });
    }
    // A leading apostrophe is how spreadsheets mark text.
    const isLiteral = cell.startsWith("'");
    return { text: isLiteral ? field.trimStart().slice(1) : cell, isLiteral };
  });
}
