/**
 * What a cell of a grid may say. As in a spreadsheet, a leading apostrophe makes the rest a name,
 * even if it spells a number or a mark. The writers ask here what would be misread.
 */

import { EMPTY, HOLE, WALL } from "../../kernel/board/rules/grid.ts";
import { shorten } from "../../kernel/core/glimpse.ts";
import { MOST_INT } from "../../kernel/prelude/numbers.ts";
import type { Board } from "../../library/board/types.ts";
import { printable } from "../characters.ts";
import { NO_MARK, type ReadOptions } from "../read/options.ts";
import { invalid } from "../voice.ts";

export const MARKS: ReadonlyMap<string, number> = new Map([
  [".", EMPTY],
  ["#", WALL],
  ["~", HOLE],
]);

/** A whole number, also as a spreadsheet may format one: `7`, `7.00`, `7,0`, `1.2E+01`. */
const SPREADSHEET_NUMBER = /^[+-]?\d+([.,]0+|([.,]\d+)?E\+\d\d)?$/;

/** A wall or a hole in a format for money. */
export const ACCOUNTED = /^\([12]([.,]0+)?\)$|^[12]([.,]0+)?-$/;

/** A cell for text from a format in which an apostrophe marks nothing. */
export function bareCell(text: string): string {
  return text.replace(/^'/, "''");
}

export function nameIn(cell: string): string {
  return cell.replace(/^'/, "");
}

/** What a Chinese keyboard or a word processor types in place of ASCII. */
export function toHalfWidth(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/^。$/, ".")
    .replace(/^[\u2212\u2013](?=\d)/, "-");
}

/** The value that `text` spells as a mark or a whole number; or nothing, when it is a name. */
export function cellValue(text: string): number | undefined {
  const plain = toHalfWidth(text);
  if (!SPREADSHEET_NUMBER.test(plain)) return MARKS.get(plain);
  // Adding 0 turns -0 into 0.
  const value = Number(plain.replace(",", ".")) + 0;
  return Number.isInteger(value) && value <= MOST_INT ? value : undefined;
}

/** The marks that a user has chosen in place of the usual ones. */
export type Marks = Pick<ReadOptions, "empty" | "wall">;

/** `EMPTY` or `WALL`, if `text` is the mark chosen for one. */
export function chosenValue(text: string, { empty, wall }: Marks): number | undefined {
  const isSpeltBy = (mark = NO_MARK): boolean =>
    mark !== NO_MARK && spellingOf(bareCell(mark)) === spellingOf(text);
  return isSpeltBy(empty) ? EMPTY : isSpeltBy(wall) ? WALL : undefined;
}

/** One spelling for `-1`, `－１` and `-1.00`. */
function spellingOf(text: string): string {
  const plain = toHalfWidth(text);
  return MARKS.has(plain) ? plain : String(cellValue(plain) ?? nameKey(plain));
}

/** As `cellValue`, under the user's marks. A usual mark that has given way to one is a name. */
export function markValue(text: string, marks: Marks): number | undefined {
  const value = cellValue(text);
  const isReplaced = value === EMPTY ? marks.empty : value === WALL && marks.wall;
  return text === "" ? EMPTY : (chosenValue(text, marks) ?? (isReplaced ? undefined : value));
}

export function isTile(text: string): boolean {
  return text !== "" && (cellValue(text) ?? 1) > 0;
}

/** Whether any tile is left without a partner. */
export function hasOddName(cells: readonly string[]): boolean {
  const odd = new Set<string>();
  for (const name of cells.filter(isTile).map(nameIn)) if (!odd.delete(name)) odd.add(name);
  return odd.size > 0;
}

/** Spellings that look alike are one name: é as one character or two, an emoji in either style. */
export function nameKey(name: string): string {
  return name.normalize("NFC").replace(/\u200b|\ufe0e|\ufe0f/g, "");
}

export interface KindName {
  text: string;
  /** Written bare, the name would be read as something else, so the writer must mark it. */
  isLiteral: boolean;
}

/** How to write each kind in use; empty for a board whose kinds are plain numbers. */
export function kindNames({ cells, names = [] }: Board): Map<number, KindName> {
  const kinds = names.length === 0 ? [] : Array.from(new Set(cells)).filter((kind) => kind > 0);
  const texts = kinds.map((kind) => names[kind - 1] ?? String(kind));
  const areAllNumbers = texts.every((text) => cellValue(text) !== undefined);
  const [seenTexts, seenKeys] = [new Set<string>(), new Set<string>()];
  const written = new Map<number, KindName>();
  texts.forEach((text, index) => {
    if (seenTexts.has(text)) throw invalid("kinds-share-name", { name: shorten(text) });
    const isNumber = /^[1-9]\d{0,8}$/.test(text) && !areAllNumbers;
    const isMark = (cellValue(text) !== undefined && !isNumber) || ACCOUNTED.test(text);
    const isLost = /^(```|$)/.test(text) || text !== printable(text).trim();
    written.set(kinds[index], { text, isLiteral: isMark || isLost || seenKeys.has(nameKey(text)) });
    seenTexts.add(text);
    seenKeys.add(nameKey(text));
  });
  return written;
}

export function rowsOf<Cell>(cells: readonly Cell[], cols: number): Cell[][] {
  return Array.from({ length: Math.ceil(cells.length / cols) }, (_, row) =>
    cells.slice(row * cols, (row + 1) * cols),
  );
}
