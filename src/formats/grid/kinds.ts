/** Turns the cells of a file, as they are spelt, into a board's `cells` and `names`. */
import { EMPTY, HOLE } from "../../board/cells.ts";
import type { BoardInput } from "../../board/types.ts";
import { plural, show } from "../../core/wording.ts";
import { checkGridSize, unreadable } from "../read/refusal.ts";
import type { Token } from "./lines.ts";
import { cellValue, nameKey } from "./marks.ts";

export interface Row {
  /** What a message calls the row, such as "line 3". */
  label: string;
  tokens: readonly Token[];
}

/** A grid of numbers keeps them as its kinds. Names are numbered in the order that they appear. */
export function boardOfRows(rows: readonly Row[]): BoardInput {
  checkRectangle(rows);
  const tokens = rows.flatMap((row) => row.tokens);
  const values = rows.flatMap((row) => row.tokens.map((token) => numberOf(token, row)));
  const size = { rows: rows.length, cols: rows[0].tokens.length };
  if (!values.includes(undefined)) return { ...size, cells: values as number[] };
  const names: string[] = [];
  const byText = new Map<string, number>();
  const byLook = new Map<string, number>();
  const cells = tokens.map(({ text, isLiteral }, at) => {
    const value = values[at];
    if (value !== undefined && value <= EMPTY) return value;
    const name = value === undefined ? text : String(value);
    const look = isLiteral ? undefined : nameKey(name);
    const kind = byText.get(name) ?? byLook.get(look as string) ?? names.push(name);
    byText.set(name, kind);
    if (look !== undefined) byLook.set(look, kind);
    return kind;
  });
  return { ...size, cells, names };
}

function numberOf({ text, isLiteral }: Token, { label }: Row): number | undefined {
  if (isLiteral) return undefined;
  const value = text === "" ? EMPTY : cellValue(text);
  if (value === undefined || value >= HOLE) return value;
  throw unreadable(
    `${label} has ${show(text)}: the only negative cells are -1 (wall) and -2 (hole)`,
  );
}

function checkRectangle(rows: readonly Row[]): void {
  if (rows.length === 0) throw unreadable("it holds no board: write one row of cells a line");
  const widths = rows.map(({ tokens }) => tokens.length);
  checkGridSize(rows.length, Math.max(...widths));
  const count = (width: number): number => widths.filter((other) => other === width).length;
  const usual = widths.reduce((best, width) => (count(width) > count(best) ? width : best));
  const stray = widths.findIndex((width) => width !== usual);
  if (stray < 0) return;
  throw unreadable(
    `${rows[stray].label} has ${plural(widths[stray], "cell")}, and ${rows[widths.indexOf(usual)].label} has ${usual}: give every row as many, with "." where a cell is empty`,
  );
}
