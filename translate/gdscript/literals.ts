/** Numbers, text and brackets, as both Godots read them. */
import { bound, type Code } from "../print/code.ts";

export const PRECEDENCE = {
  conditional: 1,
  or: 2,
  and: 3,
  not: 4,
  comparison: 5,
  shift: 6,
  sum: 7,
  product: 8,
  sign: 9,
  atom: 10,
} as const;

/** The longest text between brackets that stays on one line. */
const WIDTH = 76;
/** Godot scales a number's digits by a power of ten, which is right only while both are exact. */
const EXACT_DIGITS = 15;
const LONGEST_SHIFT = 62;

export function atom(text: string): Code {
  return { text, precedence: PRECEDENCE.atom };
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "\t");
}

/** Items between brackets: on one line if they fit, and otherwise on lines of their own. */
export function bracketed(open: string, items: readonly string[], close: string): string {
  const line = items.join(", ");
  const hugs = items.length === 1 && /^[[{]/.test(line);
  if (hugs || (line.length <= WIDTH && !line.includes("\n"))) return open + line + close;
  // Godot 3 takes no comma after the last argument.
  const last = close === ")" ? "" : ",";
  return `${open}\n${indent(items.join(",\n") + last)}\n${close}`;
}

export function call(callee: string, ...args: Code[]): Code {
  const texts = args.map(({ text }) => text);
  return atom(callee + bracketed("(", texts, ")"));
}

export function method(object: Code, name: string, ...args: Code[]): Code {
  return call(`${bound(object, PRECEDENCE.atom)}.${name}`, ...args);
}

export function intLiteral(value: number, written: string): Code {
  const text = /^0x[\da-f]+$/i.test(written) ? written : String(value);
  return { text, precedence: value < 0 ? PRECEDENCE.sign : PRECEDENCE.atom };
}

export function floatLiteral(value: number): Code {
  const text = String(value);
  const pointed = text.includes(".") ? text : `${text}.0`;
  if (!text.includes("e") && pointed.replace(/\D/g, "").length <= EXACT_DIGITS) {
    return { text: pointed, precedence: value < 0 ? PRECEDENCE.sign : PRECEDENCE.atom };
  }
  // Any other is a whole number of 53 bits, scaled by a power of two.
  let whole = value;
  let shift = 0;
  for (; !Number.isInteger(whole); shift--) whole *= 2;
  for (; !Number.isSafeInteger(whole); shift++) whole /= 2;
  let scaled = `${whole} * 1.0`;
  for (let left = Math.abs(shift); left > 0; left -= LONGEST_SHIFT) {
    scaled += ` ${shift < 0 ? "/" : "*"} (1 << ${Math.min(left, LONGEST_SHIFT)})`;
  }
  return { text: scaled, precedence: PRECEDENCE.product };
}

export function textLiteral(text: string): Code {
  const spellOut = (unseen: string): string =>
    `\\u${unseen.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return atom(JSON.stringify(text).replace(/[\u007f-\u009f\u200b-\u200f\u2028-\u202e]/g, spellOut));
}
