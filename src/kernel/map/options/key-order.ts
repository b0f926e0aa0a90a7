/** Neither a map nor its record may depend on the order of the keys in its options. */
import { sortTexts } from "../../prelude/text.ts";
import {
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

/** An option with its keys in order. Its objects are new, but its lists are shared and left alone. */
export function inKeyOrder(option: Value): Value {
  if (isList(option) || !isObject(option)) return option;
  const ordered: Dictionary<Value> = {};
  for (const name of sortedNames(option)) {
    setEntry(ordered, name, inKeyOrder(getEntry(asObject(option), name)));
  }
  return ordered;
}
