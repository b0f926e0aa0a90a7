/**
 * The file is the one source, and the form edits it in place. Only the entry that changes is written
 * again, so comments, spellings, order and JSON all stay as their author left them.
 */
import { type Alias, type Document, isMap, isNode, isScalar, isSeq, type Node, visit } from "yaml";
import {
  type Edit,
  editsBetween,
  type Fields,
  isFields,
  isSame,
  listAt,
  type Path,
  valueAt,
  withEdit,
} from "../state/fields.ts";
import { documentOf, type Holder, nodeOf, type Place, placeOf } from "./place.ts";
import { fieldsOf, isJson } from "./read.ts";
import { spell, spellFile, spellItem, spellKey, spellPair, spellSetting } from "./spell.ts";
import {
  addEntry,
  hasComments,
  removeEntry,
  replaceEntry,
  revivals,
  swapWithNext,
} from "./splice.ts";

/** Finds an alias that an edit at `place` would change too, or leave with no anchor. */
function findAffectedAlias(document: Document, { holders, entry }: Place): Alias | undefined {
  const touched = new Set<unknown>(holders);
  const edited = nodeOf(entry);
  if (isNode(edited)) visit(edited, { Node: (_, node) => void touched.add(node) });
  let found: Alias | undefined;
  visit(document, {
    Alias(_, alias) {
      if (!touched.has(alias) && touched.has(alias.resolve(document))) found ??= alias;
    },
  });
  return found;
}

/** Puts the value that an alias stands for in its place. */
function writeOut(text: string, document: Document, alias: Alias): string {
  const [from, to] = alias.range ?? [0, 0];
  const node = alias.resolve(document) as Node;
  const isOneLine = (isMap(node) ? node.flow : isScalar(node)) && node.range;
  const source = isOneLine ? text.slice(isOneLine[0], isOneLine[1]) : "";
  const written = /^[^\n&]+$/.test(source) ? source : spell(node.toJS(document), false);
  return text.slice(0, from) + written + text.slice(to);
}

/** The text, with no alias that depends on what is at `path`, and that place in it. */
function isolate(text: string, path: Path): [string, Place | undefined] {
  const document = documentOf(text);
  if (!isMap(document.contents)) return [text, undefined];
  const place = placeOf(document.contents, path);
  const alias = findAffectedAlias(document, place);
  return alias ? isolate(writeOut(text, document, alias), path) : [text, place];
}

function additions(text: string, { holders, path }: Place, value: unknown): string[] {
  const [holder, key] = [holders[holders.length - 1], path[path.length - 1]];
  if (isSeq(holder)) {
    const last = holder.items.at(-1);
    const written = spell(value, isJson(text));
    if (holder.flow) return [addEntry(text, holder, [written])];
    return [
      addEntry(text, holder, isMap(last) && !last.flow ? spellItem(value) : [`- ${written}`]),
    ];
  }
  const holdsGroups = isFields(value) && Object.values(value).every(isFields);
  const isSpread = !holder.flow && (holders.length === 1 || holdsGroups);
  const lines = isSpread ? spellSetting(key, value) : [spellPair(key, value, isJson(text))];
  return [...revivals(text, spellKey(key, false), lines), addEntry(text, holder, lines)];
}

/** Texts that may say at `path` what `wanted` does, the likeliest first. */
function rewritings(given: string, fields: Fields, wanted: Fields, path: Path): string[] {
  const [text, place] = isolate(given, path);
  if (place === undefined) {
    const key = path[0];
    const revived = revivals(text, spellKey(key, false), spellSetting(key, wanted[key]));
    return [...revived, text.replace(/[^\n]$/, "$&\n") + spellFile(wanted)];
  }
  const { holders, entry } = place;
  const [holder, key] = [holders[holders.length - 1], place.path[holders.length - 1]];
  const value = valueAt(wanted, place.path);
  const listIn = (root: Fields): readonly unknown[] => listAt(root, place.path.slice(0, -1));
  if (value === undefined || listIn(wanted).length < listIn(fields).length) {
    return [entry ? removeEntry(text, holder, entry) : text];
  }
  if (entry === undefined) return additions(text, place, value);
  const written = isSeq(holder) ? spell(value, isJson(text)) : spellPair(key, value, isJson(text));
  return [replaceEntry(text, entry, written)];
}

/** A group or a list that has comments is changed part by part, so that each stays by its own. */
function byParts(text: string, fields: Fields, [path, value]: Edit): string {
  const parts = editsBetween(valueAt(fields, path), value, path);
  if (parts[0][0].length === path.length || parts.some(([, part]) => part === undefined))
    return text;
  const { entry, holders } = placeOf(documentOf(text).contents as Holder, path);
  const isWorthIt = entry && holders.length === path.length && hasComments(text, entry);
  return isWorthIt ? editText(text, parts) : text;
}

function withTextEdit(text: string, edit: Edit): string {
  const fields = fieldsOf(text) ?? {};
  const wanted = withEdit(fields, edit);
  if (wanted === fields) return text;
  const parted = byParts(text, fields, edit);
  if (parted !== text) return parted;
  // What holds it is written again where its last entry goes, or one that `<<` merged in.
  for (let path = edit[0]; path.length > 0; path = path.slice(0, -1)) {
    const found = rewritings(text, fields, wanted, path).find((it) => isSame(fieldsOf(it), wanted));
    if (found !== undefined) return found;
  }
  return spellFile(wanted);
}

/** @param text A file that `fieldsOf` can read. */
export function editText(text: string, edits: readonly Edit[]): string {
  return edits.reduce(withTextEdit, text);
}

/** Exchanges item `at` of the list at `path` with the next. Each takes its comments along. */
export function swapItems(given: string, path: Path, at: number): string {
  const items = listAt(fieldsOf(given), path);
  const swapped = items.toSpliced(at, 2, items[at + 1], items[at]);
  const first = [...path, `${at}`];
  // Its aliases are written out only if one of them would come before its anchor.
  for (const text of [given, isolate(given, first)[0]]) {
    const { holders } = placeOf(documentOf(text).contents as Holder, first);
    const moved = holders.length > path.length ? swapWithNext(text, holders[path.length], at) : "";
    if (isSame(listAt(fieldsOf(moved), path), swapped)) return moved;
  }
  return editText(given, [[path, swapped]]);
}
