import { TWO_TO_THE_32 } from "../core/random.ts";

/** A 64-bit pattern as two signed 32-bit halves, since game runtimes lack BigInt. */
export interface Word {
  high: number;
  low: number;
}

/** `word * factor + addend` modulo 2^64, for a factor and an addend from 0 to 2^20. */
export function multiplyAdd({ high, low }: Word, factor: number, addend: number): Word {
  const sum = (low >>> 0) * factor + addend;
  return { high: (Math.imul(high, factor) + Math.floor(sum / TWO_TO_THE_32)) | 0, low: sum | 0 };
}

export function negate({ high, low }: Word): Word {
  return multiplyAdd({ high: ~high, low: ~low }, 1, 1);
}

/** The product modulo 2^64. */
export function multiply(a: Word, b: Word): Word {
  // The low halves' product has up to 64 bits, so one of them is split to keep within a double.
  const bottom = (a.low >>> 0) * (b.low & 0xffff);
  const middle = (a.low >>> 0) * (b.low >>> 16) + Math.floor(bottom / 0x10000);
  const carry = Math.floor(middle / 0x10000);
  const high = (Math.imul(a.high, b.low) + Math.imul(a.low, b.high) + carry) | 0;
  return { high, low: Math.imul(a.low, b.low) };
}

/** Unsigned division by a number from 1 to 2^20. */
export function divide(
  { high, low }: Word,
  divisor: number,
): { quotient: Word; remainder: number } {
  const rest = ((high >>> 0) % divisor) * TWO_TO_THE_32 + (low >>> 0);
  const quotient = { high: ((high >>> 0) / divisor) | 0, low: (rest / divisor) | 0 };
  return { quotient, remainder: rest % divisor };
}

export function isZero({ high, low }: Word): boolean {
  return (high | low) === 0;
}
