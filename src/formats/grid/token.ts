/** One cell, as a file spells it. */
export interface Token {
  text: string;
  /** A name, even if it spells a number or a mark. */
  isLiteral: boolean;
}

export function isBlank({ text, isLiteral }: Token): boolean {
  return text === "" && !isLiteral;
}
