import {
  asFlag,
  asFloat,
  asList,
  asObject,
  asText,
  type Dictionary,
  getEntry,
  isFlag,
  isList,
  isNull,
  isNumber,
  isObject,
  isText,
  namesOf,
  type Value,
} from "../prelude/values.ts";

/** Compares checked values. The order of an object's fields counts, as a level may record it. */
export function isSameValue(value: Value, other: Value): boolean {
  if (isNumber(value)) return isNumber(other) && asFloat(value) === asFloat(other);
  if (isText(value)) return isText(other) && asText(value) === asText(other);
  if (isFlag(value)) return isFlag(other) && asFlag(value) === asFlag(other);
  if (isList(value)) return isList(other) && isSameList(asList(value), asList(other));
  if (isObject(value)) return isObject(other) && isSameObject(asObject(value), asObject(other));
  return isNull(value) && isNull(other);
}

function isSameList(items: readonly Value[], others: readonly Value[]): boolean {
  if (items.length !== others.length) return false;
  for (let at = 0; at < items.length; at++) {
    if (!isSameValue(items[at], others[at])) return false;
  }
  return true;
}

function isSameObject(fields: Dictionary<Value>, others: Dictionary<Value>): boolean {
  const names = namesOf(fields);
  if (!areSameNames(names, namesOf(others))) return false;
  for (const name of names) {
    if (!isSameValue(getEntry(fields, name), getEntry(others, name))) return false;
  }
  return true;
}

export function areSameNames(names: readonly string[], others: readonly string[]): boolean {
  if (names.length !== others.length) return false;
  for (let at = 0; at < names.length; at++) {
    if (names[at] !== others[at]) return false;
  }
  return true;
}
