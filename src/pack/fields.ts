/** Objects whose names a user chose, and how one is laid over another. */
import { getEntry, isObject, setEntry } from "../kernel/prelude/values.ts";

export type Fields = { [name: string]: unknown };

/** A number in a level's data that waits for the level to be made. */
export class Timer {
  readonly base: number;
  readonly perLook: number;

  constructor(base: number, perLook: number) {
    this.base = base;
    this.perLook = perLook;
  }
}

export function isFields(value: unknown): value is Fields {
  return isObject(value) && !(value instanceof Timer);
}

/** Objects are merged at any depth, a timer may be given another `base`, and all else is replaced. */
export function merge(earlier: unknown, changes: unknown): unknown {
  if (!isFields(changes)) return changes === undefined ? earlier : changes;
  const names = Object.keys(changes);
  if (earlier instanceof Timer && names.length === 1 && typeof changes.base === "number") {
    return new Timer(changes.base, earlier.perLook);
  }
  if (!isFields(earlier)) return changes;
  const merged: Fields = {};
  for (const name of Object.keys(earlier)) setEntry(merged, name, earlier[name]);
  for (const name of names) setEntry(merged, name, merge(getEntry(earlier, name), changes[name]));
  return merged;
}
