/** Lua's own spelling: names, text, precedence and the breaking of long lines. */
import type { Code } from "../print/code.ts";

export const INDENT = "  ";
/** Leaves room in a line of 100 for its margin and whatever leads the expression. */
export const ROOM = 80;

export const OR = 1;
export const AND = 2;
export const COMPARISON = 3;
export const CONCATENATION = 4;
export const SUM = 5;
export const PRODUCT = 6;
export const UNARY = 7;
/** A literal, which needs brackets before it can be indexed. */
export const LITERAL = 8;
export const PREFIX = 9;

const KEYWORDS = new Set(
  "and break do else elseif end false for function goto if in local nil not or repeat return then true until while".split(
    " ",
  ),
);

const ESCAPES: Record<string, string> = {
  "\n": "\\n",
  "\t": "\\t",
  "\r": "\\r",
  "\b": "\\b",
  "\f": "\\f",
  '"': '\\"',
  "\\": "\\\\",
};

export function isName(text: string): boolean {
  return /^[A-Za-z_]\w*$/.test(text) && !KEYWORDS.has(text);
}

export function literal(text: string): Code {
  return { text, precedence: LITERAL };
}

export function prefix(text: string): Code {
  return { text, precedence: PREFIX };
}

/** Lua 5.1 has no `\u` or `\x`, so what cannot be seen is written as its bytes, in decimal. */
export function quoted(text: string): string {
  const asBytes = (character: string): string =>
    Array.from(Buffer.from(character), (byte) => `\\${`${byte}`.padStart(3, "0")}`).join("");
  const escaped = text.replace(
    /["\\\p{C}\p{Zl}\p{Zp}]/gu,
    (each) => ESCAPES[each] ?? asBytes(each),
  );
  return `"${escaped}"`;
}

/** What follows a table to read a key of it. */
export function keyOf(name: string): string {
  return isName(name) ? `.${name}` : `[${quoted(name)}]`;
}

export function entry(name: string, value: string): string {
  return `${isName(name) ? name : `[${quoted(name)}]`} = ${value}`;
}

function indent(text: string): string {
  return text.replace(/^(?=.)/gm, INDENT);
}

function fits(text: string): boolean {
  return text.length <= ROOM && !text.includes("\n");
}

export function table(items: readonly string[]): Code {
  const inline = items.length === 0 ? "{}" : `{ ${items.join(", ")} }`;
  if (fits(inline)) return literal(inline);
  const isDense = items.every((item) => /^[-\w."]+$/.test(item));
  const lines = isDense ? filled(items) : `${items.join(",\n")}`;
  return literal(`{\n${indent(lines)},\n}`);
}

/** Items joined by commas, as many to a line as fit. */
function filled(items: readonly string[]): string {
  const lines: string[] = [];
  for (const item of items) {
    const longer = `${lines.at(-1)}, ${item}`;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(item);
  }
  return lines.join(",\n");
}

export function call(callee: string, args: readonly string[]): Code {
  const inline = `${callee}(${args.join(", ")})`;
  const broken = args.filter((each) => each.includes("\n"));
  const hugsTable = broken.length === 1 && broken[0].startsWith("{");
  if (args.length === 0 || hugsTable || fits(inline)) return prefix(inline);
  const lines = broken.length > 0 ? args.join(",\n") : filled(args);
  return prefix(`${callee}(\n${indent(lines)}\n)`);
}
