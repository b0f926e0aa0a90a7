/**
 * The file is the one source, and the form edits it in place. Only the pair that changes is written
 * again, so comments, spellings, order and JSON all stay as their author left them.
 */
import {
  type Alias,
  type Document,
  isMap,
  isNode,
  isScalar,
  type Node,
  type Pair,
  parseDocument,
  visit,
  type YAMLMap,
} from "yaml";
import { type Edit, type Fields, isSame, type Path, valueAt, withEdit } from "../state/fields.ts";
import { fieldsOf, isJson } from "./read.ts";
import { spell, spellFile, spellPair, spellSetting } from "./spell.ts";
import { addPair, removePair, replacePair } from "./splice.ts";

/** Where a path leaves the mappings that are written out: at an alias, a gap, or its own end. */
interface Place {
  path: Path;
  /** From the top down. The last one holds `pair`, or would. */
  maps: YAMLMap[];
  pair?: Pair;
}

function placeOf(top: YAMLMap, path: Path): Place {
  const maps = [top];
  for (;;) {
    const name = path[maps.length - 1];
    const pair = maps[maps.length - 1].items.find(({ key }) => isScalar(key) && key.value === name);
    if (maps.length === path.length || !isMap(pair?.value)) {
      return { path: path.slice(0, maps.length), maps, pair };
    }
    maps.push(pair.value);
  }
}

/** Finds an alias that an edit at `place` would change too, or leave with no anchor. */
function findAffectedAlias(document: Document, { maps, pair }: Place): Alias | undefined {
  const touched = new Set<unknown>(maps);
  if (isNode(pair?.value)) visit(pair.value, { Node: (_, node) => void touched.add(node) });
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

/** Makes the text say at `path` what `wanted` does. */
function rewrite(text: string, wanted: Fields, path: Path): string {
  const document: Document = parseDocument(text, { stringKeys: true, merge: true });
  if (!isMap(document.contents)) return text.replace(/[^\n]$/, "$&\n") + spellFile(wanted);
  const place = placeOf(document.contents, path);
  const alias = findAffectedAlias(document, place);
  if (alias) return rewrite(writeOut(text, document, alias), wanted, path);

  const { maps, pair } = place;
  const [map, key] = [maps[maps.length - 1], place.path[maps.length - 1]];
  const value = valueAt(wanted, place.path);
  if (value === undefined) return pair ? removePair(text, map, pair) : text;
  const written = spellPair(key, value, isJson(text));
  if (pair) return replacePair(text, pair, written);
  return addPair(text, map, maps.length === 1 && !map.flow ? spellSetting(key, value) : [written]);
}

function withTextEdit(text: string, edit: Edit): string {
  const fields = fieldsOf(text) ?? {};
  const wanted = withEdit(fields, edit);
  if (wanted === fields) return text;
  // The mapping above is written again where its last pair goes, or one that `<<` merged in.
  for (let path = edit[0]; path.length > 0; path = path.slice(0, -1)) {
    const rewritten = rewrite(text, wanted, path);
    if (isSame(fieldsOf(rewritten), wanted)) return rewritten;
  }
  return spellFile(wanted);
}

/** @param text A file that `fieldsOf` can read. */
export function editText(text: string, edits: readonly Edit[]): string {
  return edits.reduce(withTextEdit, text);
}
