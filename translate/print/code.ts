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
