/** What comes along when a grid is pasted from a chat, a document or a program. */

import { hasBoardCaption } from "../caption.ts";
import { csvQuote, graphemes } from "../characters.ts";
import { invalid, type NoteOptions, note } from "../voice.ts";
import { openBrackets } from "./json.ts";

const FENCE = /^```+[ \w+-]*$/gm;
const TILDE_FENCE = /^~~~+[ \w+-]*$/gm;
const BLOCK_COMMENTS = /\/\*.{0,500}?\*\//gs;
const COMMENT_LINE = /^[ \t]*(?:\/\/|\/\*|-- |#{1,6} )(\P{L}*\p{L}.*)/u;
const COMMENTS = /(?:\/\/|(?:^|(?<=[\s,]))(?:--|#) ).*/gm;
const ROW = /[[{(] *([^\s,[\]{}():=][^[\]{}():=\n]*)[\]})]/g;
const TABLE_ROW = /^\|.*\|$|^$/;
const TABLE_RULE = /^\s*[|+](?: *:?-{2,}:? *[|+])+\s*$/;
const CODE =
  /\w[\])]{0,4} *:?=\s{0,80}(new\b[^\n{]{0,40})?[[{]|^(return|export default|new \w+) *[[{]/m;
/** Far more than the largest board takes, with long names. */
const LONGEST_PASTE = 1_000_000;

function blanked(text: string): string {
  return text.replace(/[^\n]+/g, "");
}

/** Tildes are also holes, so they are no fence under a caption, or where they fit as rows. */
function tildeFences(text: string): RegExpExecArray[] {
  const fences = text.includes("~~~") ? Array.from(text.matchAll(TILDE_FENCE)) : [];
  if (fences.length !== 2 || hasBoardCaption(text.slice(0, fences[0].index))) return [];
  const [opening, inner] = text.slice(fences[0].index).split("\n", 2);
  const closing = fences[1][0].trim();
  const isRow = (line: string): boolean =>
    /^[^\s,]{1,1600}$/.test(line.trim()) && graphemes(line.trim()).length === closing.length;
  return /^~+$/.test(closing) && !(isRow(opening) && isRow(inner)) ? fences : [];
}

/** What stands inside a file's one Markdown fence, on the lines where it stood. */
export function withoutFence(text: string, options: NoteOptions = {}): string {
  const fences = text.includes("```") ? Array.from(text.matchAll(FENCE)) : tildeFences(text);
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
  const rows = lines.filter((line) => !TABLE_RULE.test(line)).map((line) => line.trim());
  if (rows.length === lines.length || rows.some((row) => !TABLE_ROW.test(row))) return undefined;
  const quoted = (field: string): string => csvQuote(field.trim());
  return rows.map((row) => row.split("|").slice(1, -1).map(quoted).join(",")).join("\n");
}

/** `{1, 2},` or `[1, 2],` for each row, with nothing but brackets and comments around them. */
function bracketedRows(text: string): string | undefined {
  const code = text.replace(BLOCK_COMMENTS, blanked).replace(COMMENTS, "");
  const rows = Array.from(code.matchAll(ROW), ([, cells]) => cells);
  if (rows.length === 0 || !rows.every((cells) => cells.includes(","))) return undefined;
  if (/[^\s,;[\]{}()]/.test(code.replace(ROW, "")) || openBrackets(code) > 0) return undefined;
  // Two brackets that close together end a grid, so a row after them is another's.
  if (/[\]}][\s,]*[\]}][\s,;]*[[{]/.test(code)) return undefined;
  const above = blanked(code.slice(0, code.search(ROW)));
  const gaps = code.split(ROW).map((between) => (/\n\s*\n/.test(between) ? "\n\n" : "\n"));
  const plain = (cells: string): string =>
    cells.replace(/,\s*$/, "").replace(/'([^',]*)'/g, (_, name) => csvQuote(name));
  return above + rows.map((cells, at) => plain(cells) + gaps[2 * at + 2]).join("");
}

/** The text with its lines of comment left blank, and the number of the first; if it has any. */
export function withoutCommentLines(text: string): { rest: string; line: number } | undefined {
  if (text.length > LONGEST_PASTE) return undefined;
  const lines = text.split("\n");
  const remarks = lines.map((line) => COMMENT_LINE.exec(line)?.[1].match(/\p{L}+/gu));
  const rest = lines.map((line, at) => (remarks[at] ? "" : line)).join("\n");
  // A `#` is also a wall, but the tiles of its row would have partners in the others.
  const names = new Set(rest.match(/\p{L}+/gu));
  if (remarks.some((words) => words?.every((word) => names.has(word)))) return undefined;
  return remarks.some(Boolean) ? { rest, line: remarks.findIndex(Boolean) + 1 } : undefined;
}

/** Whether the text is a program that assigns or returns an array. */
export function looksLikeCode(text: string): boolean {
  const bare = text.slice(0, LONGEST_PASTE).replace(/"[^"\n]*"/g, '""');
  return bare.includes(",") && CODE.test(bare);
}
