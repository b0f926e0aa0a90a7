/** A sheet's headers: `A B C` or `1 2 3` along the top, down the left, or both. */
import type { Phrase } from "../../library/error.ts";
import { onLine } from "../read/refusal.ts";
import { type NoteOptions, note, say } from "../voice.ts";
import { cellValue, hasOddName } from "./marks.ts";
import type { Row } from "./rows.ts";
import { isBlank, type Token } from "./token.ts";

/** How many rows at the top, and columns at the left, are headers: 0 or 1. */
interface Headers {
  top: number;
  left: number;
}

function letterLabel(at: number): string {
  const last = String.fromCharCode(65 + (at % 26));
  return at < 26 ? last : letterLabel(Math.floor(at / 26) - 1) + last;
}

/** `A B C`, or numbers that count from 0 or 1, perhaps within a word: `col1`, `第1列`. */
function areLabels(tokens: readonly Token[]): boolean {
  const filled = tokens.filter((token) => !isBlank(token));
  if (filled.length < 2 || isBlank(tokens[0]) || filled.some(({ isLiteral }) => isLiteral))
    return false;
  const texts = filled.map(({ text }) =>
    /^[.#~]$/.test(text) ? text : String(cellValue(text) ?? text),
  );
  if (texts.every((text, at) => text.toUpperCase() === letterLabel(at))) return true;
  const [, before, first, after] = /^(\D*)([01])(\D*)$/.exec(texts[0]) ?? [];
  return texts.every((text, at) => text === `${before}${Number(first) + at}${after}`);
}

function cut(rows: readonly Row[], { top, left }: Headers): Row[] {
  return rows.slice(top).map((row) => ({ ...row, tokens: row.tokens.slice(left) }));
}

function textsOf(rows: readonly Row[]): string[] {
  return rows.flatMap(({ tokens }) => tokens.map(({ text }) => text)).filter(Boolean);
}

/** The edges that read as labels, whether or not they are. */
function labelledEdges(rows: readonly Row[]): Headers | undefined {
  if (rows.length < 2 || rows.some(({ tokens }) => tokens.length < 2)) return undefined;
  const top = rows[0].tokens;
  const left = rows.map(({ tokens }) => tokens[0]);
  if (areLabels(top.slice(1)) && areLabels(left.slice(1))) return { top: 1, left: 1 };
  if (areLabels(top)) return { top: 1, left: 0 };
  return areLabels(left) ? { top: 0, left: 1 } : undefined;
}

/** A blank corner with labels along one edge only, on a board whose tiles do not pair. */
function hasOneLabelledEdge(rows: readonly Row[]): boolean {
  const [corner, ...top] = rows[0]?.tokens ?? [];
  if (corner === undefined || !isBlank(corner) || !hasOddName(textsOf(rows))) return false;
  return areLabels(top) || areLabels(rows.slice(1).flatMap(({ tokens }) => tokens.slice(0, 1)));
}

/** Labels may also be tiles. That tiles go in pairs tells which, or else leaves a doubt. */
function judge(rows: readonly Row[], edges: Headers): "headers" | "tiles" | "doubt" {
  const body = textsOf(cut(rows, edges));
  const isPaired = !hasOddName(textsOf(rows));
  const mendsPairs = !isPaired && !hasOddName(body);
  if (edges.top === edges.left) {
    const isLarge = rows.length > 3 && rows[0].tokens.length > 3;
    if (isBlank(rows[0].tokens[0])) return isLarge || !isPaired ? "headers" : "doubt";
    return mendsPairs ? "headers" : "tiles";
  }
  if (!mendsPairs) return "tiles";
  // One edge of 1 2 3 among numbers, or of A B C among letters, may be a faulty board's own.
  const sortOf = (text: string): string =>
    cellValue(text) === undefined ? text.replace(/\d+/g, "0").replace(/^[a-z]$/i, "a") : "0";
  const labelSort = sortOf(rows[0].tokens[0].text);
  const tiles = body.filter((text) => (cellValue(text) ?? 1) > 0);
  return tiles.length > 0 && !tiles.some((text) => sortOf(text) === labelSort)
    ? "headers"
    : "doubt";
}

export function withoutHeaders(rows: readonly Row[], options: NoteOptions): readonly Row[] {
  const edges = labelledEdges(rows);
  if (edges === undefined) {
    if (hasOneLabelledEdge(rows)) note(options, "headers-kept", { edges: say("both-headers") });
    return rows;
  }
  const verdict = judge(rows, edges);
  if (verdict === "doubt") note(options, "headers-kept", { edges: nameOf(edges) });
  return verdict === "headers" ? leaveOut(rows, edges, options) : rows;
}

/** Whether a reader would take some of these cells for headers. */
export function mayHaveHeaders(cells: readonly (readonly string[])[]): boolean {
  const rows = cells.map((texts, at) => ({
    place: onLine(at + 1),
    tokens: texts.map((text) => ({ text, isLiteral: false })),
  }));
  return withoutHeaders(rows, {}) !== rows;
}

/** A shape has no tile that counts up, so its labels are headers if any of them is no mark. */
export function shapeWithoutHeaders(rows: readonly Row[], options: NoteOptions): readonly Row[] {
  const edges = labelledEdges(rows);
  if (edges === undefined) return rows;
  const labels = [
    ...(edges.top > 0 ? rows[0].tokens : []),
    ...(edges.left > 0 ? rows.map(({ tokens }) => tokens[0]) : []),
  ];
  return labels.every(({ text }) => text === "" || (cellValue(text) ?? 2) < 2)
    ? rows
    : leaveOut(rows, edges, options);
}

function nameOf({ top, left }: Headers): Phrase {
  if (top === left) return say("both-headers");
  return say(top > 0 ? "column-headers" : "row-headers");
}

function leaveOut(rows: readonly Row[], edges: Headers, options: NoteOptions): Row[] {
  const size = { rows: rows.length, cols: rows[0].tokens.length };
  note(options, "headers-left-out", { edges: nameOf(edges), ...size });
  return cut(rows, edges);
}
