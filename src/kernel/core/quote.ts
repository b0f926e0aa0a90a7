/** Users' text as a message shows it: short, on one line, and with no control characters. */
import type { int } from "../prelude/numbers.ts";
import { textOf, unitsOf } from "../prelude/text.ts";
import { LONGEST_QUOTE, shorten } from "./glimpse.ts";

const HEX_DIGITS = "0123456789abcdef";
/** The characters that JSON escapes by a letter, and those letters. */
const ESCAPED = '"\\\b\f\n\r\t';
const ESCAPE_LETTERS = '"\\bfnrt';

export function quote(text: string): string {
  const escaped = unitsOf(ESCAPED);
  let shown = "";
  // Gathered into runs, so that the two halves of an emoji stay together.
  let run: int[] = [];
  for (const unit of unitsOf(shorten(text))) {
    const letter = escaped.indexOf(unit);
    if (letter < 0 && unit >= 0x20) {
      const isControl = (unit >= 0x7f && unit <= 0x9f) || unit === 0x2028 || unit === 0x2029;
      run.push(isControl ? 0xfffd : unit);
      continue;
    }
    const code = letter >= 0 ? characterOf(ESCAPE_LETTERS, letter) : hexEscape(unit);
    shown = `${shown}${textOf(run)}\\${code}`;
    run = [];
  }
  return `"${shown}${textOf(run)}"`;
}

/** `rooms.elite.perRoute[0]`. A key that is not a plain word is quoted. */
export function showField(field: readonly string[]): string {
  let shown = "";
  for (const key of field) {
    const name = isPlainWord(key) ? key : quote(key);
    if (shown === "") shown = name;
    else if (isDigits(key)) shown = `${shown}[${key}]`;
    else shown = `${shown}.${name}`;
  }
  return shown;
}

function characterOf(text: string, at: int): string {
  return textOf([unitsOf(text)[at]]);
}

function hexEscape(unit: int): string {
  return `u00${characterOf(HEX_DIGITS, unit >> 4)}${characterOf(HEX_DIGITS, unit % 16)}`;
}

function isDigit(unit: int): boolean {
  return unit >= 0x30 && unit <= 0x39;
}

function isDigits(key: string): boolean {
  for (const unit of unitsOf(key)) {
    if (!isDigit(unit)) return false;
  }
  return key !== "";
}

function isPlainWord(key: string): boolean {
  const units = unitsOf(key);
  const marks = unitsOf("_$-");
  for (const unit of units) {
    const isLatin = (unit >= 0x41 && unit <= 0x5a) || (unit >= 0x61 && unit <= 0x7a);
    const isOtherScript = (unit >= 0xa1 && unit <= 0x2027) || (unit >= 0x3001 && unit <= 0xd7ff);
    if (!isLatin && !isOtherScript && !isDigit(unit) && marks.indexOf(unit) < 0) return false;
  }
  return units.length > 0 && units.length <= LONGEST_QUOTE;
}
