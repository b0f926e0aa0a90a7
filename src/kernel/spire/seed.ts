/** The game's seeds: 64 bits, which players see in base 35 and save files hold in decimal. */
import { glimpse } from "../core/glimpse.ts";
import type { Options } from "../core/options.ts";
import { invalid, type Refusal } from "../core/refusal.ts";
import { resolveSeed } from "../core/seed.ts";
import type { int } from "../prelude/numbers.ts";
import { textOf, unitsOf } from "../prelude/text.ts";
import { divideWord, hasSignBit, isZeroWord, multiplyAdd, negateWord, zeroWord } from "./word.ts";

/** There is no letter O. */
const DIGITS: readonly int[] = unitsOf("0123456789ABCDEFGHIJKLMNPQRSTUVWXYZ");
const MINUS: int = 0x2d;
const ZERO: int = 0x30;
const CAPITAL_O: int = 0x4f;

/** The word that the options give, in either form. */
export function readSpireSeed(options: Options): int[] | Refusal {
  if (!options.has("decimalSeed")) return readSeedText(resolveSeed(options.value("seed")));
  if (options.has("seed")) return invalid("two-spire-seeds", {}, [["seed"], ["decimalSeed"]]);
  const written = resolveSeed(options.value("decimalSeed"));
  const word = readDecimal(unitsOf(written));
  if (word !== undefined) return word;
  return invalid("bad-decimal-seed", { got: glimpse(written) }, [["decimalSeed"]]);
}

/** The seed as the game shows it. */
export function writeSpireSeed(word: readonly int[]): string {
  const rest = word.slice();
  const units: int[] = [];
  do {
    const digit = divideWord(rest, DIGITS.length);
    units.push(DIGITS[digit]);
  } while (!isZeroWord(rest));
  units.reverse();
  return textOf(units);
}

/** Case does not matter, an O is read as a zero, and a value past 64 bits wraps round. */
function readSeedText(written: string): int[] | Refusal {
  const units = unitsOf(written);
  const word = zeroWord();
  if (units.length === 0) return refuseSeedText(written);
  for (const unit of units) {
    const capital = unit >= 0x61 && unit <= 0x7a ? unit - 0x20 : unit;
    const digit = capital === CAPITAL_O ? 0 : DIGITS.indexOf(capital);
    if (digit < 0) return refuseSeedText(written);
    multiplyAdd(word, DIGITS.length, digit);
  }
  return word;
}

function refuseSeedText(written: string): Refusal {
  const isDecimal = readDecimal(unitsOf(written)) !== undefined;
  const reason = isDecimal ? "spire-seed-is-decimal" : "bad-spire-seed";
  return invalid(reason, { got: glimpse(written) }, [["seed"]]);
}

/** A whole number from -2^63 to 2^63 - 1. */
function readDecimal(units: readonly int[]): int[] | undefined {
  const isNegative = units.length > 0 && units[0] === MINUS;
  const first = isNegative ? 1 : 0;
  if (first === units.length) return undefined;
  const word = zeroWord();
  for (let at = first; at < units.length; at++) {
    const digit = units[at] - ZERO;
    if (digit < 0 || digit > 9) return undefined;
    const overflow = multiplyAdd(word, 10, digit);
    if (overflow > 0) return undefined;
  }
  if (isNegative) negateWord(word);
  return isZeroWord(word) || hasSignBit(word) === isNegative ? word : undefined;
}
