/** A game's own fields, `data` among them, which a level or a node carries and the kernel never reads. */
import {
  asChecked,
  asObject,
  type Dictionary,
  getEntry,
  namesOf,
  setEntry,
  type Value,
} from "../prelude/values.ts";
import { check } from "./check.ts";
import { MOST_DATA_SIZE } from "./limits.ts";
import { Refusal, say } from "./refusal.ts";
import { anyData, type Entry, optional, ownData, type Schema, sized } from "./schema.ts";

export const DATA_ENTRY: Entry = optional(
  "data",
  ownData(),
  "the game's own, such as a time limit",
);

const OWN_FIELD: Schema = sized(anyData(), 0, MOST_DATA_SIZE);

/** A copy of `data`, if there is any that a level may carry. */
export function copyOfData(data: Value): Dictionary<Value> | undefined {
  if (data === undefined) return undefined;
  const checked = check(DATA_ENTRY.schema, data, "", []);
  if (checked instanceof Refusal) return undefined;
  return asChecked<Dictionary<Value>>(checked.value);
}

/** The fields that a check of a record may leave behind. Their values are not copies. */
export function ownFields(record: Value, schema: Schema): Dictionary<Value> {
  const fields = asObject(record);
  const own: Dictionary<Value> = {};
  for (const name of namesOf(fields)) {
    const value = isKept(schema, name) ? undefined : getEntry(fields, name);
    if (value !== undefined) setEntry(own, name, value);
  }
  return own;
}

function isKept(schema: Schema, name: string): boolean {
  for (const entry of schema.entries) {
    if (entry.name === name) return !entry.schema.isSkippable;
  }
  return false;
}

/**
 * Adds to the kernel's copy of a record a copy of each own field that it lacks, or refuses the first
 * that would not come back from JSON.
 */
export function addOwnFields(
  copy: Value,
  own: Value,
  within: readonly string[],
): Dictionary<Value> | Refusal {
  const fields = asObject(copy);
  const given = asObject(own);
  for (const name of namesOf(given)) {
    if (getEntry(fields, name) !== undefined) continue;
    const checked = check(OWN_FIELD, getEntry(given, name), "", within.concat([name]));
    if (checked instanceof Refusal) {
      const { reason, details } = checked.phrase;
      if (reason === "must-be") setEntry<Value>(details, "wanted", say("saveable-data", {}));
      if (reason === "nested-too-deep") checked.phrase.reason = "too-deep-to-save";
      return checked;
    }
    setEntry(fields, name, checked.value);
  }
  return fields;
}
