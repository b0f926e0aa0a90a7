/** A game's own `data`, which a level or a node carries and the kernel never reads. */
import { asChecked, type Dictionary, type Value } from "../prelude/values.ts";
import { check } from "./check.ts";
import { Refusal } from "./refusal.ts";
import { type Entry, optional, ownData } from "./schema.ts";

export const DATA_ENTRY: Entry = optional(
  "data",
  ownData(),
  "the game's own, such as a time limit",
);

/** A copy of `data`, if there is any that a level may carry. */
export function copyOfData(data: Value): Dictionary<Value> | undefined {
  if (data === undefined) return undefined;
  const checked = check(DATA_ENTRY.schema, data, "", []);
  if (checked instanceof Refusal) return undefined;
  return asChecked<Dictionary<Value>>(checked.value);
}
