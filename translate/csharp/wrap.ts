/** Breaks a line of C# that is too long, where a person would. */

export const INDENT = "    ";

/** From the loosest to the tightest. */
const OPERATORS = [/ [?:] /g, / \|\| /g, / && /g, / \?\? /g, / [+-] /g];
const MOST_UNPACKED = 8;

/** The text with all that is inside quotes or brackets blanked out. The outer brackets stay. */
function outline(text: string): string {
  let depth = 0;
  const unquoted = text.replace(/"(?:[^"\\]|\\.)*"/g, (quoted) => "_".repeat(quoted.length));
  return unquoted.replace(/[\s\S]/g, (character) => {
    if ("([{".includes(character)) return depth++ === 0 ? character : "_";
    if (")]}".includes(character)) return --depth === 0 ? character : "_";
    return depth === 0 ? character : "_";
  });
}

/** Cuts the text before each outer match. */
function cut(text: string, pattern: RegExp, offset: number): string[] {
  const starts = Array.from(outline(text).matchAll(pattern), ({ index }) => index + offset);
  return [0, ...starts].map((start, at) => text.slice(start, starts[at]).trim());
}

function operandsOf(text: string): string[] | undefined {
  return OPERATORS.map((pattern) => cut(text, pattern, 0)).find((parts) => parts.length > 1);
}

function indented(parts: readonly string[], width: number): string[] {
  return parts.flatMap((part) => wrap(part, width - INDENT.length)).map((line) => INDENT + line);
}

/** Many short items share lines. */
function packed(items: readonly string[], width: number): readonly string[] {
  if (items.length <= MOST_UNPACKED || items.some((item) => !/^("[^"]*"|[-\w.]+)\W*$/.test(item))) {
    return items;
  }
  const lines = [items[0]];
  for (const item of items.slice(1)) {
    const joined = `${lines.at(-1)} ${item}`;
    if (joined.length <= width) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines;
}

export function wrap(text: string, width: number): string[] {
  if (text.length <= width || text.startsWith("//")) return [text];
  const operands = operandsOf(text);
  if (operands) return [...wrap(operands[0], width), ...indented(operands.slice(1), width)];

  const groups = Array.from(outline(text).matchAll(/[({]_+[)}]/g));
  if (groups.length === 0) return [text];
  const widest = groups.reduce((one, other) => (other[0].length > one[0].length ? other : one));
  const end = widest.index + widest[0].length - 1;
  const head = text.slice(0, widest.index + 1);
  const inner = text.slice(widest.index + 1, end).trim();
  const tail = text.slice(end);
  if (head.endsWith("{")) {
    const items = packed(cut(`${inner},`, /, /g, 1), width - INDENT.length);
    return [head.slice(0, -1).trimEnd(), "{", ...indented(items, width), tail];
  }
  const items = cut(inner, /, /g, 1);
  const terms = items.length === 1 ? operandsOf(inner) : undefined;
  const parts = [...(terms ?? items)];
  parts[parts.length - 1] += tail;
  if (terms) return [...wrap(head + parts[0], width), ...indented(parts.slice(1), width)];
  return [head, ...indented(packed(parts, width - INDENT.length), width)];
}
