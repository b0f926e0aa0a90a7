/** Adds, replaces, removes and swaps the entries of YAML or JSON, in the text itself. */
import { CST, isPair, Lexer } from "yaml";
import { type Entry, endOf, type Holder, lineEnd, lineStart, startOf } from "./place.ts";

/** A line break, and the spaces that lead to the column of `at`. */
function breakAt(text: string, at: number): string {
  return `\n${" ".repeat(at - lineStart(text, at))}`;
}

function beginsLine(text: string, at: number): boolean {
  return text.slice(lineStart(text, at), at).trim() === "";
}

function commentsIn(text: string): string[] {
  const tokens = Array.from(new Lexer().lex(text));
  return tokens.filter((token, at) => token.startsWith("#") && tokens[at - 1] !== CST.SCALAR);
}

export function hasComments(text: string, entry: Entry): boolean {
  return commentsIn(text.slice(startOf(entry), lineEnd(text, endOf(text, entry)))).length > 0;
}

/** Where the lines of comments begin that stand right above the line of `at`. */
function headOf(text: string, at: number): number {
  const start = lineStart(text, at);
  const isBelowComment = start > 0 && /^\s*#/.test(text.slice(lineStart(text, start - 1), start));
  return isBelowComment ? headOf(text, start - 1) : start;
}

/** Where the dash of a block list's item is. */
function dashOf(text: string, item: Entry): number {
  const dashes = Array.from(text.slice(0, lineEnd(text, startOf(item))).matchAll(/^ *-(?!\S)/gm));
  const last = dashes[dashes.length - 1];
  return last ? last.index + last[0].length - 1 : 0;
}

/** An item of a list, with the comments above it and beside it if it has lines of its own. */
function extentOf(text: string, list: Holder, item: Entry): [from: number, to: number] {
  if (list.flow) return [startOf(item), endOf(text, item)];
  return [headOf(text, dashOf(text, item)), lineEnd(text, endOf(text, item))];
}

/** Puts `written` in place of a stretch of text, whose comments stay on lines above it. */
function splice(text: string, from: number, to: number, written: string): string {
  const comments = commentsIn(text.slice(from, to));
  const gap = comments.length > 0 && /\S/.test(text[from - 1] ?? "") ? " " : "";
  const lines = [...comments, written].join(breakAt(text, from));
  return text.slice(0, from) + gap + lines + text.slice(to);
}

export function replaceEntry(text: string, entry: Entry, written: string): string {
  return splice(text, startOf(entry), endOf(text, entry), written);
}

/** @param lines More than one only in block style, where an item brings its dash. */
export function addEntry(text: string, holder: Holder, lines: readonly string[]): string {
  const insert = (at: number, written: string): string => splice(text, at, at, written);
  const last = holder.items.at(-1) as Entry | undefined;
  if (last === undefined) return insert(startOf(holder) + 1, ` ${lines[0]} `);
  const start = startOf(last);
  if (!holder.flow) {
    const newLine = breakAt(text, isPair(last) ? start : dashOf(text, last));
    return insert(lineEnd(text, endOf(text, last)), newLine + lines.join(newLine));
  }
  const gap = beginsLine(text, start) ? `\n${text.slice(lineStart(text, start), start)}` : " ";
  return insert(endOf(text, last), `,${gap}${lines[0]}`);
}

/**
 * A setting that has comments leaves its key behind as one, such as `# floors: # tall`, or they
 * would seem to be about the next setting. An item takes its comments with it.
 */
export function removeEntry(text: string, holder: Holder, entry: Entry): string {
  const [start, end] = [startOf(entry), endOf(text, entry)];
  const items = holder.items as Entry[];
  const at = items.indexOf(entry);
  if (holder.flow || (isPair(entry) && !beginsLine(text, start))) {
    // One comma goes with it: the one after it or, for the last entry, the one before.
    if (at + 1 < items.length) return splice(text, start, startOf(items[at + 1]), "");
    if (at > 0) return splice(text, endOf(text, items[at - 1]), end, "");
    return splice(text, start, holder.flow ? endOf(text, holder) - 1 : end, "");
  }
  const stop = lineEnd(text, end);
  const head = isPair(entry) ? headOf(text, start) : extentOf(text, holder, entry)[0];
  const comments = commentsIn(text.slice(start, stop));
  if (!isPair(entry) || (comments.length === 0 && head === lineStart(text, start))) {
    return text.slice(0, head) + text.slice(stop + 1);
  }
  const key = text.slice(start, endOf(text, entry.key as Entry));
  return text.slice(0, start) + [`# ${key}:`, ...comments].join(" ") + text.slice(stop);
}

/** Each way to put a setting back where `removeEntry` may have left its key. */
export function revivals(text: string, key: string, lines: readonly string[]): string[] {
  return Array.from(text.matchAll(/^( *)# (.+?):((?: #.*)?)$/gm))
    .filter(([, , left]) => left === key)
    .map(({ 0: whole, 1: indent, 3: comments, index }) => {
      const written = lines.with(0, lines[0] + comments).map((line) => indent + line);
      return text.slice(0, index) + written.join("\n") + text.slice(index + whole.length);
    });
}

/** Exchanges an item of a list with the next. */
export function swapWithNext(text: string, list: Holder, at: number): string {
  const [[a, b], [c, d]] = [at, at + 1].map((each) =>
    extentOf(text, list, list.items[each] as Entry),
  );
  return text.slice(0, a) + text.slice(c, d) + text.slice(b, c) + text.slice(a, b) + text.slice(d);
}
