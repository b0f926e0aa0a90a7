/** Levels and options as plain objects, whose unknown fields are a game's own and stay. */
import {
  asObject,
  type Dictionary,
  getEntry,
  namesOf,
  setEntry,
  type Value,
} from "../prelude/values.ts";

export function assignFields(target: Dictionary<Value>, source: Value): void {
  const fields = asObject(source);
  for (const name of namesOf(fields)) {
    const value = getEntry(fields, name);
    if (value !== undefined) setEntry(target, name, value);
  }
}

/** A shallow copy. */
export function copyWithout(source: Value, left: readonly string[]): Dictionary<Value> {
  const fields = asObject(source);
  const copy: Dictionary<Value> = {};
  for (const name of namesOf(fields)) {
    const value = getEntry(fields, name);
    if (value !== undefined && left.indexOf(name) < 0) setEntry(copy, name, value);
  }
  return copy;
}
