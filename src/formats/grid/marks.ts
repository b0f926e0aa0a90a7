/** What a cell of a text or CSV board may say. The writers ask here what would be misread. */
import { EMPTY, HOLE, MAX_KIND, WALL } from "../../board/cells.ts";
import type { Board } from "../../board/types.ts";
import { PathloomError } from "../../core/error.ts";
import { show } from "../../core/wording.ts";
import { printable } from "../characters.ts";

export const MARKS: ReadonlyMap<string, number> = new Map([
  [".", EMPTY],
  ["#", WALL],
  ["~", HOLE],
]);

/** A whole number, also as a spreadsheet may format one: `7`, `7.00`, `7,0`, `1.2E+01`. */
const SPREADSHEET_NUMBER = /^[+-]?\d+([.,]0+|([.,]\d+)?E\+\d\d)?$/;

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
  return Number.isInteger(value) && value <= MAX_KIND ? value : undefined;
}

/** Spellings that look alike are one name: é as one character or two, an emoji in either style. */
export function nameKey(name: string): string {
  return name.normalize("NFC").replace(/[\ufe0e\ufe0f]/g, "");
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
  const seenTexts = new Set<string>();
  const seenKeys = new Set<string>();
  return new Map(
    texts.map((text, index) => {
      if (seenTexts.has(text)) {
        throw new PathloomError(
          "invalid-input",
          `two kinds are both named ${show(text)}, and a grid of names could not tell them apart: rename one`,
        );
      }
      const isNumber = /^[1-9]\d{0,8}$/.test(text) && !areAllNumbers;
      const isLiteral =
        (cellValue(text) !== undefined && !isNumber) ||
        text === "" ||
        text !== printable(text).trim() ||
        seenKeys.has(nameKey(text));
      seenTexts.add(text);
      seenKeys.add(nameKey(text));
      return [kinds[index], { text, isLiteral }];
    }),
  );
}

export function rowsOf<Cell>(cells: readonly Cell[], cols: number): Cell[][] {
  return Array.from({ length: Math.ceil(cells.length / cols) }, (_, row) =>
    cells.slice(row * cols, (row + 1) * cols),
  );
}
