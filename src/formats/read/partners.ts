/** A list of words and their meanings, as a teacher keeps it. */
import { shorten } from "../../kernel/core/glimpse.ts";
import { LONGEST_NAME } from "../../kernel/core/limits.ts";
import { anything, optional, optionsOf } from "../../kernel/core/schema.ts";
import type { Phrase } from "../../library/error.ts";
import { type WordListOptions, wordListEntries } from "../../library/pack/word-list.ts";
import { HEADINGS } from "../../sentences/headings.ts";
import { nameKey } from "../grid/marks.ts";
import { checkFunction, invalid, type NoteOptions, note, say, voice } from "../voice.ts";
import type { Source } from "./decode.ts";
import { type Table, tableOf } from "./sheet.ts";

export interface PartnerOptions extends WordListOptions, NoteOptions {}

/** A formula that failed, or the rule under a table's headings. */
const NO_NAME = /^(#N\/A|#(REF|VALUE|DIV\/0)!|#NAME\?|:?-{3,}:?)$/;
const MOST_ROWS_NAMED = 5;

/**
 * Couples for the `partners` option, from CSV, TSV, Excel, an export of Anki or Quizlet, or a JSON
 * list of rows. A row with a blank or a name that is taken is left out, with a note.
 *
 * @example
 * readPartners("word,meaning\ncat,猫\ndog,狗"); // [["cat", "猫"], ["dog", "狗"]]
 */
export function readPartners(source: Source, given: PartnerOptions = {}): [string, string][] {
  const schema = optionsOf([...wordListEntries(), optional("onNote", anything(), "")]);
  const options = voice.parse<PartnerOptions>(schema, given, "read-options");
  checkFunction("onNote", options.onNote);
  const table = tableOf(source, options);
  const placeOf = (at: number): Phrase =>
    table.hasRows ? say("file-row", { index: at }) : say("file-line", { line: at });
  for (const row of table.rows) row.cells = Array.from(row.cells, tidy);
  const rows = table.rows.filter(({ cells }) => cells.some(Boolean));
  const start = rows.findIndex(({ cells }) => cells.filter(Boolean).length > 1);
  if (start < 0) throw invalid("no-couples-in-file");
  const first = rows[start];
  const isHeader = options.header ?? hasHeadings(first.cells, table.headings, options);
  const body = rows.slice(isHeader ? start + 1 : start);
  const columns = columnsOf(
    body,
    isHeader ? first.cells : (table.headings ?? []).map(tidy),
    options,
  );

  const couples: [string, string][] = [];
  const taken = new Map<string, number>();
  let [leftOut, halves] = [0, 0];
  for (const { at, cells } of rows.slice(0, start).concat(body)) {
    const couple = columns.map((col) => cells[col] ?? "") as [string, string];
    const keys = couple.map(nameKey);
    const repeat = keys.findIndex((key) => taken.has(key));
    const long = couple.find(({ length }) => length > LONGEST_NAME);
    if (repeat < 0 && !long && !couple.includes("")) {
      for (const key of keys) taken.set(key, at);
      couples.push(couple);
      continue;
    }
    if (couple.includes("") && at >= first.at) halves++;
    if (++leftOut > MOST_ROWS_NAMED) continue;
    const [place, other] = [at, taken.get(keys[repeat]) ?? at].map(placeOf);
    const got = shorten(couple[repeat] ?? long ?? cells.find(Boolean));
    const reason = repeat >= 0 ? "name-repeated" : long ? "name-too-long" : "half-a-couple";
    note(options, reason, { place, other, got, most: LONGEST_NAME });
  }
  // A separator that cuts few of the rows is some meanings' own.
  const isMiscut =
    2 * halves > body.length && !(table.headings ?? options.separator ?? options.columns);
  if (couples.length === 0 || isMiscut) throw invalid("no-couples-in-file");
  if (leftOut > MOST_ROWS_NAMED)
    note(options, "rows-left-out", { count: leftOut, all: rows.length });
  if (options.header === undefined && (isHeader || !table.headings)) {
    const names = columns.map((col) => shorten(first.cells[col] ?? ""));
    note(options, isHeader ? "heading-left-out" : "first-row-kept", {
      place: placeOf(first.at),
      names,
    });
  }
  return couples;
}

/** With one plain space wherever it has some, so that names which look alike are alike. */
function tidy(cell = ""): string {
  const name = cell.replace(/[^\S\n]{2,}|[^\S\n ]/g, " ").trim();
  return NO_NAME.test(name) ? "" : name;
}

/** How late a column of this heading is chosen: 0 for a word or meaning, or -1 if it is unknown. */
function rankOf(heading = ""): number {
  return HEADINGS.findIndex((usual) => usual.test(heading.replace(/ ?[(（].*|[.:：]$/, "")));
}

function hasHeadings(
  cells: string[],
  named: string[] | undefined,
  options: PartnerOptions,
): boolean {
  if (!named?.length && options.columns?.some((it) => Number.isNaN(+it))) return true;
  return cells.filter((cell) => rankOf(cell) >= 0).length >= 2 && !named?.length;
}

/** The two that were asked for, or else the two likeliest to hold words and their meanings. */
function columnsOf(rows: Table["rows"], headings: string[], options: PartnerOptions): number[] {
  const sample = rows.filter((_, at) => at % Math.ceil(rows.length / 200) === 0);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const asked = options.columns?.map((got) => {
    const col = Number.isInteger(+got)
      ? +got - 1
      : headings.findIndex((it) => it.toLowerCase() === tidy(`${got}`).toLowerCase());
    if (col >= 0 && col < width) return col;
    throw invalid("no-such-column", {
      got,
      count: width,
      names: headings
        .filter(Boolean)
        .slice(0, 20)
        .map((it) => shorten(it)),
    });
  });
  if (asked !== undefined) return asked;
  const filled = Array.from({ length: width }, (_, col) => {
    const cells = sample.map((row) => row.cells[col]).filter(Boolean);
    const isCounter = cells.every((it, at) => +it > (at > 0 ? +cells[at - 1] : -1)) && col === 0;
    const isPhonetic = cells.every((it) => /^[/[].*[/\]]$/.test(it));
    const rank = rankOf(headings[col]);
    const isAside = isCounter || isPhonetic || 2 * cells.length < sample.length;
    return { col, count: cells.length, rank: rank >= 0 ? rank : isAside ? 1.5 : 0.5 };
  }).filter(({ count }) => count > 0);
  if (filled.length < 2) throw invalid("no-couples-in-file");
  const best = filled.sort((a, b) => a.rank - b.rank).slice(0, 2);
  const [one, other] = best.map(({ col }) => col + 1).sort((a, b) => a - b);
  if (filled.length > 2 && rows.length + headings.length === 1) throw invalid("one-long-row");
  if (filled.length > 2) note(options, "columns-left-out", { count: filled.length, one, other });
  return [one - 1, other - 1];
}
