/** The lines of a grid file, and the ways in which a line is cut into cells. */
import Papa from "papaparse";
import { LIMITS } from "../../core/limits.ts";
import { show } from "../../core/wording.ts";
import { graphemes } from "../characters.ts";
import { checkGridSize, faultOnLine } from "../read/refusal.ts";

export interface Line {
  /** Counted from 1. */
  number: number;
  text: string;
}

export interface Token {
  text: string;
  /** A name, even if it spells a number or a mark. */
  isLiteral: boolean;
}

/** A delimiter, a space for any run of white space, or nothing: a cell for each character. */
export type Separator = "," | ";" | "\t" | " " | "";

const DELIMITERS: readonly { separator: Separator; spellings: RegExp }[] = [
  { separator: ",", spellings: /[,，、]/ },
  { separator: ";", spellings: /[;；]/ },
  { separator: "\t", spellings: /\t/ },
];
const QUOTED = /"(?:\\"(?![,;\t]|$)|[^"])*"/g;
const SEPARATORS_ONLY = /^[\s,，、;；]*$/;
const EMPTY_QUOTES = /(?<!")""(?!")/g;
/** Room for a hundred long names, and short enough for every pattern here to be quick. */
const LONGEST_LINE = 32_768;

/** Drops the blank lines, and the rows of nothing but separators, before and after the grid. */
export function trimLines(lines: readonly Line[]): Line[] {
  const isFilled = ({ text }: Line): boolean =>
    !SEPARATORS_ONLY.test(text.replace(EMPTY_QUOTES, ""));
  const first = lines.findIndex(isFilled);
  let end = lines.length;
  while (end > 0 && !isFilled(lines[end - 1])) end--;
  // A caption or a title, and the blank lines under it, are not rows.
  checkGridSize((end - first) / 2 - LIMITS.boardSide, 0);
  const trimmed = lines.slice(Math.max(0, first), end);
  if (trimmed.some(({ text }) => text.length > LONGEST_LINE)) checkGridSize(0, Infinity);
  return trimmed;
}

/** The numbered lines of a file, less Excel's `sep=` hint. */
export function linesOf(text: string): Line[] {
  const lines = text.split("\n").map((line, at) => ({ number: at + 1, text: line }));
  return /^"?sep=."?\s*$/i.test(lines[0].text) ? lines.slice(1) : lines;
}

export function findSeparator(lines: readonly Line[]): Separator {
  let found: Separator | undefined;
  for (const { number, text } of lines) {
    const bare = withoutPadding(text.replace(QUOTED, "q"));
    for (const { separator, spellings } of DELIMITERS) {
      if (!spellings.test(bare) || separator === found) continue;
      if (found !== undefined) {
        const both = `${show(found)} and ${show(separator)}`;
        throw faultOnLine(
          number,
          `mixes the separators ${both}: use one, and quote any name that holds the other`,
        );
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
  if (separator === "") {
    return graphemes(line.text.trim()).map((text) => ({ text, isLiteral: false }));
  }
  return separator === " " ? cutAtSpaces(line) : cutAtDelimiter(line, separator);
}

function cutAtSpaces({ number, text }: Line): Token[] {
  return (text.match(/"(?:[^"\\]|\\.)*"(?=\s|$)|\S+/g) ?? []).map((word) => {
    if (word.length < 2 || !word.startsWith('"')) return { text: word, isLiteral: false };
    try {
      return { text: JSON.parse(word) as string, isLiteral: true };
    } catch {
      throw faultOnLine(number, `has ${show(word)}, whose quotes or escapes are broken: mend them`);
    }
  });
}

function cutAtDelimiter({ number, text }: Line, delimiter: string): Token[] {
  const spellings = DELIMITERS.find(({ separator }) => separator === delimiter)?.spellings.source;
  const delimiters = new RegExp(`"[^"]*"|(${spellings}) *`, "g");
  const plain = text.replace(delimiters, (match, found) => (found ? delimiter : match));
  const { data, errors } = Papa.parse<string[]>(plain.replace(/^ +/, "").replace(/" +$/, '"'), {
    delimiter,
    newline: "\n",
  });
  if (errors.length > 0)
    throw faultOnLine(number, "has a quote that is not closed: close it, or remove it");
  return (data[0] ?? [""]).map((field) => {
    const cell = field.trim();
    if (/^-?\d+(\s+-?\d+)+$/.test(cell)) {
      throw faultOnLine(
        number,
        `has ${show(cell)} in one cell: put ${show(delimiter)} between its numbers`,
      );
    }
    // A leading apostrophe is how spreadsheets mark text.
    const isLiteral = cell.startsWith("'");
    return { text: isLiteral ? field.trimStart().slice(1) : cell, isLiteral };
  });
}
