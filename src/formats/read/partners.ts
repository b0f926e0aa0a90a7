/** A list of words and their meanings, as a teacher keeps it. */
import { shorten } from "../../kernel/core/glimpse.ts";
import { LONGEST_NAME } from "../../kernel/core/limits.ts";
import type { Phrase } from "../../library/error.ts";
import { wordListEntries } from "../../library/pack/word-list.ts";
import { HEADINGS } from "../../sentences/headings.ts";
import { nameKey } from "../grid/marks.ts";
import { widthOf } from "../grid/rows.ts";
import { invalid, type NoteOptions, note, say } from "../voice.ts";
import type { Source } from "./decode.ts";
import { checkOptions } from "./options.ts";
import { attempt } from "./refusal.ts";
import { type PartnerOptions, type Table, tablesOf } from "./word-table.ts";

type Couple = [string, string];
type Row = Table["rows"][number];
/** A table less its headings, and the two columns to pair. */
type List = Table & { columns: number[] };

/** A formula that failed, or the rule under a table's headings. */
const NO_NAME = /^(#N\/A|#(REF|VALUE|DIV\/0)!|#NAME\?|:?-{3,}:?)$/;
const MOST_ROWS_NAMED = 5;
/** The rank of row numbers, examples and the like. */
const BESIDE_THE_WORDS = 2;

/**
 * Couples for the `partners` option, from CSV, TSV, Excel, an export of Anki or Quizlet, or a JSON
 * list of rows. A row with a blank or a name that is taken is left out, with a note.
 *
 * @example
 * readPartners("word,meaning\ncat,猫\ndog,狗"); // [["cat", "猫"], ["dog", "狗"]]
 */
export function readPartners(source: Source, given: PartnerOptions = {}): [string, string][] {
  const options = checkOptions(wordListEntries(), given);
  const tables = tablesOf(source, options);
  const found = tables.map((table) => attempt(() => listOf(table, options)));
  const lists = found.filter((list) => list !== undefined);
  // Where no table is a list, the first says why.
  if (lists.length === 0) listOf(tables[0] ?? { rows: [] }, { ...options, onNote: undefined });
  for (const { sheet } of tables.filter((_, at) => !found[at])) {
    note(options, "sheet-holds-no-couples", { name: sheet });
  }
  return couplesOf(lists, options);
}

function listOf(table: Table, options: PartnerOptions): List {
  for (const row of table.rows) row.cells = Array.from(row.cells, tidy);
  const rows = table.rows.filter(({ cells }) => cells.some(Boolean));
  const start = rows.findIndex(({ cells }) => cells.filter(Boolean).length > 1);
  if (start < 0) throw invalid("no-couples-in-file");
  const first = rows[start];
  const isNamed = !table.headings?.length && options.columns?.some((it) => Number.isNaN(+it));
  const isHeader = options.header ?? (isNamed || (!table.headings && areHeadings(first.cells)));
  const body = rows.slice(isHeader ? start + 1 : start);
  const headings = isHeader ? first.cells : (table.headings ?? []).map(tidy);
  const columns =
    options.columns?.map((got) => askedColumn(got, widthOf(body), headings)) ??
    likeliestColumns(body, headings, options);
  // A separator that cuts few of the rows is only some meanings' own.
  const isCut = 2 * body.filter(({ cells }) => cells.length > 1).length >= body.length;
  if (!isCut && !table.headings && !options.separator) throw invalid("no-couples-in-file");
  const names = columns.map((col) => shorten(first.cells[col] ?? ""));
  const mayBeHeader = !table.headings && !/\d/.test(names.join(""));
  if (options.header === undefined && (isHeader || mayBeHeader)) {
    const reason = isHeader ? "heading-left-out" : "first-row-kept";
    note(options, reason, { place: placeIn(table, first.at), names });
  }
  return { ...table, rows: rows.slice(0, start).concat(body), columns };
}

function placeIn({ hasRows, sheet }: Table, at: number): Phrase {
  if (sheet !== undefined) return say("row-of-sheet", { row: at, name: sheet });
  return hasRows ? say("row-of-list", { row: at }) : say("file-line", { line: at });
}

function couplesOf(lists: List[], options: NoteOptions): Couple[] {
  const rows = lists.flatMap((list) => list.rows.map((row) => ({ list, row })));
  const couples: Couple[] = [];
  const taken = new Map<string, (typeof rows)[number]>();
  let count = 0;
  for (const entry of rows) {
    const { cells } = entry.row;
    const couple = entry.list.columns.map((col) => cells[col] ?? "") as Couple;
    const keys = couple.map(nameKey);
    const repeat = keys.findIndex((key) => taken.has(key));
    const long = couple.find(({ length }) => length > LONGEST_NAME);
    if (repeat < 0 && !long && !couple.includes("")) {
      for (const key of keys) taken.set(key, entry);
      couples.push(couple);
    } else if (++count <= MOST_ROWS_NAMED) {
      const both = [entry, taken.get(keys[repeat]) ?? entry];
      const [place, other] = both.map(({ list, row }) => placeIn(list, row.at));
      const got = shorten(couple[repeat] ?? long ?? cells.find(Boolean));
      const reason = repeat >= 0 ? "name-repeated" : long ? "name-too-long" : "half-a-couple";
      note(options, reason, { place, other, got, most: LONGEST_NAME });
    }
  }
  if (couples.length === 0) throw invalid("no-couples-in-file");
  if (count > MOST_ROWS_NAMED) note(options, "rows-left-out", { count, all: rows.length });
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

/** Two usual headings, or that of the row numbers and two more cells. */
function areHeadings(cells: string[]): boolean {
  const usual = cells.filter((cell) => rankOf(cell) >= 0).length;
  return usual >= 2 || (cells.filter(Boolean).length > 2 && rankOf(cells[0]) === BESIDE_THE_WORDS);
}

function askedColumn(got: string | number, count: number, headings: string[]): number {
  const keys = headings.map((heading) => heading.toLowerCase());
  const col = Number.isInteger(+got) ? +got - 1 : keys.indexOf(tidy(`${got}`).toLowerCase());
  if (col >= 0 && col < count) return col;
  throw invalid("no-such-column", { got, count, names: shorten(headings.join(", ")) });
}

/** The two that are likeliest to hold words and their meanings. */
function likeliestColumns(rows: Row[], headings: string[], options: NoteOptions): number[] {
  const sample = rows.filter((_, at) => at % Math.ceil(rows.length / 200) === 0);
  const filled = Array.from({ length: widthOf(rows) }, (_, col) => {
    const cells = sample.map((row) => row.cells[col]).filter(Boolean);
    const isCounter =
      col === 0 && cells.length > 1 && cells.slice(1).every((it, at) => +it > (+cells[at] || 0));
    const isPhonetic = cells.every((it) => /^[/[].*[/\]]$/.test(it));
    // Blanks and repeats, such as parts of speech, would leave most rows out.
    const isAside = isCounter || isPhonetic || 2 * new Set(cells).size < sample.length;
    // An unknown heading comes after the usual ones for words, and before those for phonetics.
    const rank = rankOf(headings[col]);
    return { col, count: cells.length, rank: rank >= 0 ? rank : isAside ? BESIDE_THE_WORDS : 0.5 };
  }).filter(({ count }) => count > 0);
  if (filled.length < 2) throw invalid("no-couples-in-file");
  const best = filled.sort((a, b) => a.rank - b.rank).slice(0, 2);
  const [one, other] = best.map(({ col }) => col + 1).sort((a, b) => a - b);
  if (filled.length > 2 && rows.length + headings.length === 1) throw invalid("one-long-row");
  if (filled.length > 2) note(options, "columns-left-out", { count: filled.length, one, other });
  return [one - 1, other - 1];
}
