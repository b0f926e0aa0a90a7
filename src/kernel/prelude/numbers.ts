/** A whole number that fits a signed 32-bit integer. The marker is for the translator alone. */
export type int = number & { readonly isInt?: never };

/** A 64-bit floating-point number. */
export type float = number & { readonly isFloat?: never };

export const MOST_INT: int = 2_147_483_647;

/** Whole division, for a dividend of 0 or more and a divisor above 0. */
export function quotient(dividend: int, divisor: int): int {
  return (dividend / divisor) | 0;
}

/** As `Math.floor`, and quicker, for a number from 0 to `MOST_INT`. */
export function wholePart(amount: float): int {
  return amount | 0;
}

/** As `Math.floor`, for a number of any size. */
export function roundDown(amount: float): float {
  return Math.floor(amount);
}

/** 1 or 0, with no branch for the processor to guess at. */
export function oneIf(condition: boolean): int {
  return +condition;
}

/** Folds a value into a signed 32-bit hash, by arithmetic that wraps round. */
export function stir(hash: int, value: int): int {
  return Math.imul(hash + value, 0x9e3779b1) ^ (hash >>> 15);
}

/** A number from 0 to `count - 1` that no seed decides. */
export function unseededBelow(count: int): int {
  return Math.floor(Math.random() * count);
}
