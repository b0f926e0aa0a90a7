/** What comes along when a grid is pasted from a chat, a document or a program. */
import { csvQuote } from "../characters.ts";
import { invalid, type NoteOptions, note } from "../voice.ts";
import { openBrackets } from "./json.ts";

const FENCE = /^```+[ \w+-]*$/gm;
const COMMENTS = /(?:\/\/|(?:^|(?<=[\s,]))(?:--|#) ).*/gm;
const ROW = /[[{(] *([^\s,[\]{}():=][^[\]{}():=\n]*)[\]})]/g;
const TABLE_RULE = /^\s*[|+](?: *:?-{2,}:? *[|+])+\s*$/;
const CODE =
  /\w[\])]{0,4} *:?=\s{0,80}(new\b[^\n{]{0,40})?[[{]|^(return|export default|new \w+) *[[{]/m;
/** Far more than the largest board takes, with long names. */
const LONGEST_PASTE = 1_000_000;

function blanked(text: string): string {
  return text.replace(/[^\n]+/g, "");
}

/** What stands inside a file's one Markdown fence, on the lines where it stood. */
export function withoutFence(text: string, options: NoteOptions = {}): string {
  const fences = text.includes("```") ? Array.from(text.matchAll(FENCE)) : [];
  if (fences.length > 2 && fences.length % 2 === 0) throw invalid("several-fences");
  if (fences.length !== 2) return text;
  const [{ index: start, 0: opening }, { index: end, 0: closing }] = fences;
  const before = text.slice(0, start);
  if (`${before}${text.slice(end + closing.length)}`.trim() !== "") note(options, "fence-read");
  return blanked(before) + text.slice(start + opening.length, end);
}

/** As CSV, a table with ruled lines or the rows of a program's array; or nothing, for other text. */
export function pastedGrid(text: string): string | undefined {
  return text.length > LONGEST_PASTE ? undefined : (ruledTable(text) ?? bracketedRows(text));
}

function ruledTable(text: string): string | undefined {
  const lines = text.split("\n");
  const isRow = (line: string): boolean => /^\|.*\|$|^$/.test(line.trim());
  if (!lines.some((line) => TABLE_RULE.test(line))) return undefined;
  const rows = lines.filter((line) => !TABLE_RULE.test(line));
  if (!rows.every(isRow)) return undefined;
  const fields = (row: string): string[] => row.trim().slice(1, -1).split("|");
  return rows.map((row) => (row.trim() === "" ? "" : fields(row).map(quoted).join(","))).join("\n");
}

function quoted(field: string): string {
  return csvQuote(field.trim());
}

/** `{1, 2},` or `[1, 2],` for each row, with nothing but brackets and comments around them. */
function bracketedRows(text: string): string | undefined {
  const code = text.replace(COMMENTS, "");
  const rows = Array.from(code.matchAll(ROW), ([, cells]) => cells);
  if (rows.length === 0 || !rows.every((cells) => cells.includes(","))) return undefined;
  if (/[^\s,;[\]{}()]/.test(code.replace(ROW, "")) || openBrackets(code) > 0) return undefined;
  // Two brackets that close together end a grid, so a row after them is another's.
  if (/[\]}][\s,]*[\]}][\s,;]*[[{]/.test(code)) return undefined;
  const above = blanked(code.slice(0, code.search(ROW)));
  const plain = (cells: string): string =>
    cells.replace(/,\s*$/, "").replace(/'([^',]*)'/g, (_, name) => quoted(name));
  return above + rows.map(plain).join("\n");
}

/** Whether the text is a program that assigns or returns an array. */
export function looksLikeCode(text: string): boolean {
  const bare = text.slice(0, LONGEST_PASTE).replace(/"[^"\n]*"/g, '""');
  return bare.includes(",") && CODE.test(bare);
}
