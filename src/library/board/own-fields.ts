/** A game's own fields on a board, which may hold anything. */
import { MOST_NESTING } from "../../kernel/core/limits.ts";
import { type Dictionary, getEntry, isObject, setEntry } from "../../kernel/prelude/values.ts";
import type { Board } from "./types.ts";

export type OwnFields = Dictionary<unknown>;

/** A copy of their lists and plain objects. An instance of a class, such as a sprite, is shared. */
export function copyOwnFields(own: OwnFields): OwnFields {
  const copies = new Map<unknown, OwnFields>();
  const copyOf = (value: unknown, depth: number): unknown => {
    const isPlain = isObject(value) && Object.getPrototypeOf(value) === Object.prototype;
    // What lies deeper cannot be saved, and might overflow the stack.
    if (!(isPlain || Array.isArray(value)) || depth > 2 * MOST_NESTING) return value;
    if (copies.has(value)) return copies.get(value);
    const source = value as OwnFields;
    const copy = (isPlain ? {} : []) as OwnFields;
    copies.set(source, copy);
    for (const name of Object.keys(source)) setEntry(copy, name, copyOf(source[name], depth + 1));
    return copy;
  };
  return copyOf(own, 0) as OwnFields;
}

/** Adds to a new board a copy of each own field that it lacks. */
export function withOwnFields(board: Board, own: OwnFields): Board {
  const fields = board as unknown as OwnFields;
  for (const name of Object.keys(own)) {
    if (getEntry(fields, name) !== undefined) continue;
    setEntry(fields, name, copyOwnFields({ value: own[name] }).value);
  }
  return board;
}
