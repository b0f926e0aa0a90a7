/** A sheet's headers: `A B C` or `1 2 3` along the top, down the left, or both. */
import { onLine } from "../read/refusal.ts";
import { type NoteOptions, note, say } from "../voice.ts";
import { cellValue, hasOddName, isTile, MARKS } from "./marks.ts";
import { type Rows, sliced } from "./rows.ts";

/** How many rows at the top, and columns at the left, are headers. The first that fits is taken. */
const EDGES = [
  { top: 1, left: 1, name: "both-headers" },
  { top: 1, left: 0, name: "column-headers" },
  { top: 0, left: 1, name: "row-headers" },
] as const;

/** Whether labels are headers, or may be, given the cells with them and without. */
type Judge = (all: string[], body: string[], hasCorner: boolean) => boolean | "doubt";

function letterLabel(at: number): string {
  const last = String.fromCharCode(65 + (at % 26));
  return at < 26 ? last : letterLabel(Math.floor(at / 26) - 1) + last;
}

/** `A B C`, or numbers that count from 0 or 1, perhaps within a word: `col1`, `第1列`. */
function areLabels(cells: readonly string[]): boolean {
  const texts = cells.filter(Boolean).map((it) => (MARKS.has(it) ? it : `${cellValue(it) ?? it}`));
  if (texts.length < 2 || cells[0] === "") return false;
  if (texts.every((text, at) => text.toUpperCase() === letterLabel(at))) return true;
  const [, before, first, after] = /^(?!')(\D*)([01])(\D*)$/.exec(texts[0]) ?? [];
  return texts.every((text, at) => text === `${before}${Number(first) + at}${after}`);
}

function cutHeaders(rows: Rows, options: NoteOptions, judge: Judge): Rows {
  if (rows.length < 2 || rows.some(({ cells }) => cells.length < 2)) return rows;
  const [across, down] = [rows[0].cells, rows.map(({ cells }) => cells[0])];
  const found = EDGES.find(
    ({ top, left }) =>
      (!top || areLabels(across.slice(left))) && (!left || areLabels(down.slice(top))),
  );
  if (found === undefined) return rows;
  const body = rows.slice(found.top).map((row) => sliced(row, found.left));
  const [all, inner] = [rows, body].map((each) => each.flatMap(({ cells }) => cells));
  const verdict = judge(all, inner, found.top === found.left);
  const details = { edges: say(found.name), rows: rows.length, cols: across.length };
  if (verdict) note(options, verdict === true ? "headers-left-out" : "headers-kept", details);
  return verdict === true ? body : rows;
}

/** Labels may also be tiles. That tiles go in pairs tells which, or else leaves a doubt. */
export function withoutHeaders(rows: Rows, options: NoteOptions): Rows {
  return cutHeaders(rows, options, ([corner, ...others], body, hasCorner) => {
    const isPaired = !hasOddName([corner, ...others]);
    const isLarge = rows.length > 3 && rows[0].cells.length > 3;
    if (hasCorner && corner === "") return isLarge || !isPaired || "doubt";
    if (isPaired || hasOddName(body)) return false;
    // One edge of 1 2 3 among numbers, or of A B C among letters, may be a faulty board's own.
    const sortOf = (text: string): string =>
      cellValue(text) === undefined ? text.replace(/\d+/g, "0").replace(/^[a-z]$/i, "a") : "0";
    const sorts = body.filter(isTile).map(sortOf);
    return hasCorner || (sorts.length > 0 && !sorts.includes(sortOf(corner))) || "doubt";
  });
}

/** Whether a reader would take some of these cells for headers. */
export function mayHaveHeaders(grid: readonly (readonly string[])[]): boolean {
  const rows = grid.map((cells, at) => ({ place: onLine(at + 1), cells }));
  return withoutHeaders(rows, {}) !== rows;
}

/** A shape has no tile that counts up, so its labels are headers if any of them is no mark. */
export function shapeWithoutHeaders(rows: Rows, options: NoteOptions): Rows {
  const strays = (cells: string[]): string[] =>
    cells.filter((it) => it && (cellValue(it) ?? 2) > 1);
  return cutHeaders(rows, options, (all, body) => strays(all).length > strays(body).length);
}
