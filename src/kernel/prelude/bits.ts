/** What the operators cannot say of the bits of an `int` above 0. */
import type { int } from "./numbers.ts";

/** The largest power of two that divides it. */
export function lowestBit(bits: int): int {
  return bits & -bits;
}

/** The exponent of the largest power of two that is not above it. */
export function highestPlace(bits: int): int {
  return 31 - Math.clz32(bits);
}
