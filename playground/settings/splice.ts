/** Adds, replaces and removes one pair of a YAML or JSON mapping, in the text itself. */
import { CST, isNode, Lexer, type Node, type Pair, type YAMLMap } from "yaml";

function startOf(pair: Pair): number {
  return (pair.key as Node).range?.[0] ?? 0;
}

function endOf(text: string, { key, value }: Pair): number {
  const end = (isNode(value) ? value : (key as Node)).range?.[1];
  return text.slice(0, end).trimEnd().length;
}

function lineStart(text: string, at: number): number {
  return text.slice(0, at).lastIndexOf("\n") + 1;
}

function lineEnd(text: string, at: number): number {
  const end = text.indexOf("\n", at);
  return end < 0 ? text.length : end;
}

/** A line break, and the spaces that lead to the column of `at`. */
function breakAt(text: string, at: number): string {
  return `\n${" ".repeat(at - lineStart(text, at))}`;
}

function commentsIn(text: string): string[] {
  const tokens = Array.from(new Lexer().lex(text));
  return tokens.filter((token, at) => token.startsWith("#") && tokens[at - 1] !== CST.SCALAR);
}

/** Puts `written` in place of a stretch of text, whose comments stay on lines above it. */
function splice(text: string, from: number, to: number, written: string): string {
  const comments = commentsIn(text.slice(from, to));
  const gap = comments.length > 0 && /\S/.test(text[from - 1] ?? "") ? " " : "";
  const lines = [...comments, written].join(breakAt(text, from));
  return text.slice(0, from) + gap + lines + text.slice(to);
}

export function replacePair(text: string, pair: Pair, written: string): string {
  return splice(text, startOf(pair), endOf(text, pair), written);
}

/** @param lines More than one only for a mapping in block style. */
export function addPair(text: string, map: YAMLMap, lines: readonly string[]): string {
  const insert = (at: number, written: string): string => splice(text, at, at, written);
  const last = map.items.at(-1);
  if (last === undefined) return insert((map.range?.[0] ?? 0) + 1, ` ${lines[0]} `);
  const start = startOf(last);
  const newLine = breakAt(text, start);
  if (!map.flow) return insert(lineEnd(text, endOf(text, last)), newLine + lines.join(newLine));
  const hasOwnLine = text.slice(lineStart(text, start), start).trim() === "";
  const gap = hasOwnLine ? `\n${text.slice(lineStart(text, start), start)}` : " ";
  return insert(endOf(text, last), `,${gap}${lines[0]}`);
}

export function removePair(text: string, map: YAMLMap, pair: Pair): string {
  const [start, end] = [startOf(pair), endOf(text, pair)];
  if (!map.flow) {
    const stop = lineEnd(text, end);
    const comments = commentsIn(text.slice(start, stop));
    if (comments.length === 0) return text.slice(0, lineStart(text, start)) + text.slice(stop + 1);
    return text.slice(0, start) + comments.join(breakAt(text, start)) + text.slice(stop);
  }
  // One comma goes with it: the one after it or, for the last pair, the one before.
  const at = map.items.indexOf(pair);
  if (at + 1 < map.items.length) return splice(text, start, startOf(map.items[at + 1]), "");
  if (at > 0) return splice(text, endOf(text, map.items[at - 1]), end, "");
  return splice(text, start, (map.range?.[1] ?? 0) - 1, "");
}
