/** Turns the cells of a file, as they are spelt, into a board's `cells` and `names`. */
import { EMPTY, HOLE } from "../../kernel/board/rules/grid.ts";
import { shorten } from "../../kernel/core/glimpse.ts";
import type { BoardInput } from "../../library/board/types.ts";
import { invalid } from "../voice.ts";
import { ACCOUNTED, cellValue, chosenValue, isReplaced, type Marks, nameKey } from "./marks.ts";
import { checkRectangle, type Row } from "./rows.ts";
import type { Token } from "./token.ts";

/** A grid of numbers keeps them as its kinds. Names are numbered in the order that they appear. */
export function boardOfRows(rows: readonly Row[], marks: Marks): BoardInput {
  checkRectangle(rows);
  const tokens = rows.flatMap((row) => row.tokens);
  const values = rows.flatMap((row) => row.tokens.map((token) => numberOf(token, row, marks)));
  const size = { rows: rows.length, cols: rows[0].tokens.length };
  const cells = numberedCells(tokens, values);
  return cells === undefined ? { ...size, ...namedCells(tokens, values) } : { ...size, cells };
}

/** What a mark stands for, or a tile's number; or nothing, for a name. */
function numberOf({ text, isLiteral }: Token, { place }: Row, marks: Marks): number | undefined {
  if (isLiteral) return undefined;
  if (text === "") return EMPTY;
  const chosen = chosenValue(text, marks);
  if (chosen !== undefined) return chosen;
  const value = cellValue(text);
  if (value === undefined || isReplaced(value, marks)) return undefined;
  if (value >= HOLE) return value;
  throw invalid("negative-cell", { place, got: shorten(text) });
}

/** Among numbers, `(1)` is how accountants write -1. Where `0` is a tile, each kind is raised by one. */
function numberedCells(
  tokens: readonly Token[],
  values: readonly (number | undefined)[],
): number[] | undefined {
  const names = tokens.filter((_, at) => values[at] === undefined);
  const areAll = (form: RegExp): boolean =>
    names.every((it) => form.test(it.text) && !it.isLiteral);
  if (areAll(ACCOUNTED) && (names.length === 0 || values.some((value) => value && value > 0))) {
    return values.map((value, at) => value ?? -Number(/\d/.exec(tokens[at].text)));
  }
  if (!areAll(/^0$/)) return undefined;
  return values.map((value) => (value === undefined ? 1 : value > 0 ? value + 1 : value));
}

function namedCells(
  tokens: readonly Token[],
  values: readonly (number | undefined)[],
): { cells: number[]; names: string[] } {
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
  return { cells, names };
}
