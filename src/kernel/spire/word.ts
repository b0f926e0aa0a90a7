/** A 64-bit word is four numbers of 16 bits, the lowest first, so that its arithmetic fits an `int`. */
import { type int, quotient } from "../prelude/numbers.ts";

const LIMB: int = 65_536;

export function zeroWord(): int[] {
  return [0, 0, 0, 0];
}

export function isZeroWord(word: readonly int[]): boolean {
  return word[0] + word[1] + word[2] + word[3] === 0;
}

/** Whether it is negative, if it is read as signed. */
export function hasSignBit(word: readonly int[]): boolean {
  return 2 * word[3] >= LIMB;
}

/**
 * Sets `word` to `word * factor + addend`, for a factor and an addend below 2^14. Returns what is
 * carried out past 64 bits.
 */
export function multiplyAdd(word: int[], factor: int, addend: int): int {
  let carry = addend;
  for (let at = 0; at < word.length; at++) {
    const sum = word[at] * factor + carry;
    word[at] = sum % LIMB;
    carry = sum >> 16;
  }
  return carry;
}

export function negateWord(word: int[]): void {
  for (let at = 0; at < word.length; at++) word[at] = LIMB - 1 - word[at];
  multiplyAdd(word, 1, 1);
}

/** Divides the unsigned `word` in place by a number below 2^14, and returns the remainder. */
export function divideWord(word: int[], divisor: int): int {
  let remainder = 0;
  for (let at = word.length - 1; at >= 0; at--) {
    const rest = remainder * LIMB + word[at];
    word[at] = quotient(rest, divisor);
    remainder = rest % divisor;
  }
  return remainder;
}
