import type { BinaryOperator, BitOperator } from "../model.ts";

/** A printed expression, and how tightly it binds in its language: the higher, the tighter. */
export interface Code {
  text: string;
  precedence: number;
}

/** Its text in a place that needs at least this precedence. */
export function bound(code: Code, least: number): string {
  return code.precedence < least ? `(${code.text})` : code.text;
}

/** An operator that groups to the left. Brackets on the right stay, as floats do not associate. */
export function infix(left: Code, operator: string, right: Code, precedence: number): Code {
  const text = `${bound(left, precedence)} ${operator} ${bound(right, precedence + 1)}`;
  return { text, precedence };
}

export function isBitOperator(operator: BinaryOperator): operator is BitOperator {
  return operator === "&" || operator === "|" || operator === "^" || operator === "<<";
}

/**
 * Languages rank the bit operators differently, so brackets go round all that is not plain.
 *
 * @param plain The least precedence of an operand that needs none.
 * @param loose One that is below that of every comparison and sum.
 */
export function bitwise(
  left: Code,
  operator: BitOperator,
  right: Code,
  plain: number,
  loose: number,
): Code {
  return { text: `${bound(left, plain)} ${operator} ${bound(right, plain)}`, precedence: loose };
}
