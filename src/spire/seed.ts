/** The game's seeds: 64 bits, which players see in base 35 and save files hold in decimal. */
import { PathloomError } from "../core/error.ts";
import { show } from "../core/wording.ts";
import { divide, isZero, multiplyAdd, negate, type Word } from "./word.ts";

/** There is no letter O. */
const DIGITS = "0123456789ABCDEFGHIJKLMNPQRSTUVWXYZ";
const ZERO: Word = { high: 0, low: 0 };

/** Case does not matter, an O is read as a zero, and a value past 64 bits wraps round. */
export function readSeedText(text: string): Word {
  if (!/^[0-9a-z]+$/i.test(text)) {
    const hint = /^-\d+$/.test(text) ? ": pass a save file's number as decimalSeed" : "";
    const message = `seed must be letters and digits, as the game shows it, got ${show(text)}${hint}`;
    throw new PathloomError("invalid-input", message, [["seed"]]);
  }
  const digits = text.toUpperCase().replace(/O/g, "0").split("");
  return digits.reduce((word, digit) => multiplyAdd(word, 35, DIGITS.indexOf(digit)), ZERO);
}

export function readDecimalSeed(text: string): Word {
  const [, sign, digits] = /^(-?)0*(\d{1,19})$/.exec(text) ?? ["", "", ""];
  const largest = sign === "" ? "9223372036854775807" : "9223372036854775808";
  if (digits === "" || (digits.length === largest.length && digits > largest)) {
    const message = `decimalSeed must be a whole number from -2^63 to 2^63 - 1, as a save file holds it, got ${show(text)}`;
    throw new PathloomError("invalid-input", message, [["decimalSeed"]]);
  }
  const size = digits.split("").reduce((word, digit) => multiplyAdd(word, 10, Number(digit)), ZERO);
  return sign === "" ? size : negate(size);
}

/** The seed as the game shows it. */
export function writeSeedText(seed: Word): string {
  let text = "";
  let rest = seed;
  do {
    const { quotient, remainder } = divide(rest, DIGITS.length);
    text = DIGITS[remainder] + text;
    rest = quotient;
  } while (!isZero(rest));
  return text;
}
