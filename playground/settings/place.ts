/** Finds a setting in the text of a YAML or JSON file. */
import {
  type Document,
  isCollection,
  isMap,
  isPair,
  isScalar,
  type Node,
  type Pair,
  parseDocument,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import type { Path } from "../state/fields.ts";

export type Holder = YAMLMap | YAMLSeq;
/** A pair of a mapping, or an item of a list. */
export type Entry = Pair | Node;

/** Where a path leaves what is written out: at an alias, a gap, or its own end. */
export interface Place {
  path: Path;
  /** From the top down. The last one holds `entry`, or would. */
  holders: Holder[];
  entry?: Entry;
}

export function documentOf(text: string): Document {
  return parseDocument(text, { stringKeys: true, merge: true });
}

export function nodeOf(entry: Entry | undefined): unknown {
  return isPair(entry) ? entry.value : entry;
}

function entryOf(holder: Holder, name: string): Entry | undefined {
  if (!isMap(holder)) return holder.items[Number(name)] as Node | undefined;
  return holder.items.find(({ key }) => isScalar(key) && key.value === name);
}

export function placeOf(top: Holder, path: Path): Place {
  const holders = [top];
  for (;;) {
    const entry = entryOf(holders[holders.length - 1], path[holders.length - 1]);
    const node = nodeOf(entry);
    if (holders.length === path.length || !isCollection(node)) {
      return { path: path.slice(0, holders.length), holders, entry };
    }
    holders.push(node);
  }
}

export function startOf(entry: Entry): number {
  return (isPair(entry) ? (entry.key as Node) : entry).range?.[0] ?? 0;
}

/** Where its last value ends. The parser's range of a block takes in the comments below it. */
export function endOf(text: string, entry: Entry): number {
  const node = (isPair(entry) ? (entry.value ?? entry.key) : entry) as Node;
  if (isCollection(node) && !node.flow) return endOf(text, node.items.at(-1) as Entry);
  return text.slice(0, node.range?.[1]).trimEnd().length;
}

export function lineStart(text: string, at: number): number {
  return text.slice(0, at).lastIndexOf("\n") + 1;
}

export function lineEnd(text: string, at: number): number {
  const end = text.indexOf("\n", at);
  return end < 0 ? text.length : end;
}

/** The first line of a setting or, if the file lacks it, of the nearest one that would hold it. */
export function rangeOf(text: string, path: Path): [from: number, to: number] | undefined {
  const { contents } = documentOf(text);
  if (!isMap(contents) || path.length === 0) return undefined;
  const place = placeOf(contents, path);
  if (place.entry === undefined) return rangeOf(text, place.path.slice(0, -1));
  const from = startOf(place.entry);
  return [from, Math.min(endOf(text, place.entry), lineEnd(text, from))];
}
