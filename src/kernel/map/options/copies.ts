/** Copies of checked options, for a map to keep as its own. */
import { sortTexts } from "../../prelude/text.ts";
import {
  asList,
  asObject,
  type Dictionary,
  getEntry,
  isList,
  isObject,
  namesOf,
  setEntry,
  type Value,
} from "../../prelude/values.ts";

export function sortedNames(option: Value): string[] {
  const names = namesOf(asObject(option));
  sortTexts(names);
  return names;
}

/** A copy of an option with its keys in order, so that a map's record does not depend on theirs. */
export function inKeyOrder(option: Value): Value {
  if (isList(option) || !isObject(option)) return copyOfOption(option);
  const ordered: Dictionary<Value> = {};
  for (const name of sortedNames(option)) {
    setEntry(ordered, name, inKeyOrder(getEntry(asObject(option), name)));
  }
  return ordered;
}

/** A copy that shares no part with `option`, with its keys in the same order. */
export function copyOfOption(option: Value): Value {
  if (isList(option)) {
    const items: Value[] = [];
    for (const item of asList(option)) items.push(copyOfOption(item));
    return items;
  }
  if (!isObject(option)) return option;
  const copy: Dictionary<Value> = {};
  for (const name of namesOf(asObject(option))) {
    setEntry(copy, name, copyOfOption(getEntry(asObject(option), name)));
  }
  return copy;
}
