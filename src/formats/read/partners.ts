/** A list of words and their meanings, as a teacher keeps it in a sheet. */
import { shorten } from "../../kernel/core/glimpse.ts";
import { anything, flag, optional, optionsOf } from "../../kernel/core/schema.ts";
import { nameKey } from "../grid/marks.ts";
import { checkFunction, invalid, type NoteOptions, note, voice } from "../voice.ts";
import type { Source } from "./decode.ts";
import { type SheetRow, sheetRows } from "./sheet.ts";

export interface PartnerOptions extends NoteOptions {
  /** Whether the first row names the columns. Default: only if its words look like headings. */
  header?: boolean;
}

const PARTNER_OPTIONS = /* @__PURE__ */ optionsOf([
  optional("header", flag(), ""),
  optional("onNote", anything(), ""),
]);

const HEADINGS = [
  "(word|term|meaning|translation|definition|question|answer|sum|result|problem|phrase)s?",
  "vocabulary|front|back|source|target|partner|(col(umn)?|side|word) ?[12ab]",
  "english|chinese|spanish|french|german|japanese|korean|arabic|russian|pinyin|en|zh",
  "单词|词语|词汇|生词|汉字|拼音|释义|意思|含义|词义|翻译|题目|问题|算式|答案|结果|得数",
  "[英中日]文(单词|释义|意思)?|[英汉日]语(单词)?",
];
const HEADING = /* @__PURE__ */ new RegExp(`^(${HEADINGS.join("|")})$`, "i");

/**
 * Couples for the `partners` option, from two columns of CSV, TSV or Excel, or a JSON list of rows.
 *
 * @example
 * readPartners("word,meaning\ncat,猫\ndog,狗"); // [["cat", "猫"], ["dog", "狗"]]
 */
export function readPartners(source: Source, options: PartnerOptions = {}): [string, string][] {
  const checked = voice.parse<PartnerOptions>(PARTNER_OPTIONS, options, "read-options");
  checkFunction("onNote", checked.onNote);
  const { rows, isExact } = sheetRows(source, checked);
  const table = isExact ? rows : withoutTitle(rows, checked);
  const couples = twoColumns(table, checked);
  const [first] = couples;
  const isHeader = checked.header ?? (!isExact && first?.cells.every((it) => HEADING.test(it)));
  const body = isHeader ? couples.slice(1) : couples;
  if (body.length === 0) throw invalid("no-couples-in-file");
  if (isHeader && checked.header === undefined) {
    note(checked, "heading-left-out", { place: first.place, names: first.cells });
  }
  const half = body.find(({ cells }) => cells.includes(""));
  if (half !== undefined) throw invalid("half-a-couple", { place: half.place });
  refuseRepeat(body);
  return body.map(({ cells }) => [cells[0], cells[1]]);
}

function withoutTitle(rows: readonly SheetRow[], options: NoteOptions): SheetRow[] {
  const start = rows.findIndex(({ cells }) => cells.filter(Boolean).length > 1);
  if (start < 0) throw invalid("no-couples-in-file");
  for (const { place, cells } of rows.slice(0, start)) {
    note(options, "title-left-out", { place, got: shorten(cells.join("")) });
  }
  return rows.slice(start);
}

/** The first two columns that hold something, past any that only numbers the rows. */
function twoColumns(rows: readonly SheetRow[], options: NoteOptions): SheetRow[] {
  const filled = new Set(rows.flatMap(({ cells }) => cells.flatMap((it, at) => (it ? at : []))));
  const columns = Array.from(filled).sort((a, b) => a - b);
  const numbers = rows.slice(1).map(({ cells }) => Number(cells[columns[0]]));
  const isNumbered =
    columns.length > 2 && numbers.length > 0 && numbers.every((it, at) => it === numbers[0] + at);
  const [one, other] = columns.slice(isNumbered ? 1 : 0);
  if (columns.length > 2) {
    const { place } = rows.find(({ cells }) => cells[columns[2]]) as SheetRow;
    note(options, "columns-left-out", { place, one: one + 1, other: other + 1 });
  }
  return rows.map(({ place, cells }) => ({ place, cells: [cells[one] ?? "", cells[other] ?? ""] }));
}

/** The generator refuses a name in two couples too, but only the reader knows their lines. */
function refuseRepeat(couples: readonly SheetRow[]): void {
  const firstRows = new Map<string, SheetRow>();
  for (const row of couples) {
    for (const name of row.cells) {
      const first = firstRows.get(nameKey(name)) ?? row;
      firstRows.set(nameKey(name), first);
      if (first === row) continue;
      throw invalid("name-repeated", { name: shorten(name), place: row.place, other: first.place });
    }
  }
}
