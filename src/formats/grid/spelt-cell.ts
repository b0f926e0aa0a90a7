/**
 * A cell in text of format version 2: `3`, `3:cat` with its name, `*3` under ice, `3/5` on top of 5.
 * A name follows its kind and does not replace it, because the kinds say who is whose partner.
 */
import { EMPTY } from "../../kernel/board/rules/grid.ts";
import { shorten } from "../../kernel/core/glimpse.ts";
import { MOST_COUPLES } from "../../kernel/core/limits.ts";
import type { BoardInput } from "../../library/board/types.ts";
import type { Contents } from "../obstacles.ts";
import { invalid } from "../voice.ts";
import { cellValue, chosenValue, type Marks, nameIn } from "./marks.ts";
import { checkRectangle, type Rows } from "./rows.ts";

/** A slash within a name is doubled. */
const TILE = "([1-9]\\d{0,9})(?::((?:[^/]|//)*))?";
const CELL = /* @__PURE__ */ new RegExp(`^(\\*)?${TILE}(?:/${TILE})?$`);
/** The longest list of partners. Past it, the list of names would be mostly padding. */
const HIGHEST_NAMED_KIND = 2 * MOST_COUPLES;

function checkNamed(kind: number): void {
  if (kind <= HIGHEST_NAMED_KIND) return;
  throw invalid("named-kind-too-high", { kind, most: HIGHEST_NAMED_KIND });
}

/** @param contents Those of a cell that holds a tile. */
export function spellCell(
  { value, under, isFrozen }: Contents,
  names: readonly string[] = [],
): string {
  const tiles = (under === EMPTY ? [value] : [value, under]).map((kind) => {
    if (kind > names.length) return String(kind);
    checkNamed(kind);
    return `${kind}:${names[kind - 1].replace(/\//g, "//")}`;
  });
  return (isFrozen ? "*" : "") + tiles.join("/");
}

export function boardOfSpeltRows(rows: Rows, marks: Marks): BoardInput {
  checkRectangle(rows);
  const [cells, under, frozen]: number[][] = [[], [], []];
  const names: string[] = [];
  for (const { place, cells: texts } of rows) {
    const kindOf = (digits: string, spelt: string | undefined): number => {
      const kind = Number(digits);
      if (spelt === undefined) return kind;
      checkNamed(kind);
      const name = spelt.replace(/\/\//g, "/");
      names[kind - 1] ??= name;
      if (names[kind - 1] === name) return kind;
      const other = shorten(names[kind - 1]);
      throw invalid("kind-named-twice", { place, kind, name: shorten(name), other });
    };
    for (const text of texts.map(nameIn)) {
      const plain = text === "" ? EMPTY : (chosenValue(text, marks) ?? cellValue(text));
      const parts = plain === undefined ? CELL.exec(text) : [];
      if (parts === null) throw invalid("cell-misspelt", { place, got: shorten(text) });
      const [, ice, top, topName, lower, lowerName] = parts;
      if (ice !== undefined) frozen.push(cells.length);
      cells.push(plain ?? kindOf(top, topName));
      under.push(lower === undefined ? EMPTY : kindOf(lower, lowerName));
    }
  }
  const board = { rows: rows.length, cols: rows[0].cells.length, cells, under, frozen };
  if (names.length === 0) return board;
  return { ...board, names: Array.from(names, (name, at) => name ?? String(at + 1)) };
}
