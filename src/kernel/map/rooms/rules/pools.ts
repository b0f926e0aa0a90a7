/** `pools`: on some floors, only these rooms, at these odds. It takes the place of `weight`. */
import { invalid, Refusal } from "../../../core/refusal.ts";
import { dictionaryOf, type Entry, optional } from "../../../core/schema.ts";
import { floats } from "../../../prelude/lists.ts";
import { asFloat, asObject, getEntry, type Value } from "../../../prelude/values.ts";
import { roomNameForm, weightForm } from "../../options/forms.ts";
import { sortedNames } from "../../options/key-order.ts";
import { readSpans, spanKeyForm } from "../../options/spans.ts";
import { NO_POOL, type Pool, type Rulebook } from "../rulebook.ts";

export const POOLS_OPTION: Entry = optional(
  "pools",
  dictionaryOf(spanKeyForm(), dictionaryOf(roomNameForm(), weightForm())),
  "for a floor or a span such as 1..3, the only rooms that it holds, with their odds",
);

export function readPools(book: Rulebook, option: Value): Refusal | undefined {
  const entries = readSpans(option, ["pools"], book.floors);
  if (entries instanceof Refusal) return entries;
  book.poolIndex.fill(NO_POOL);
  for (const entry of entries) {
    const { span, field } = entry;
    const pool: Pool = {
      weights: floats(book.names.length, 0),
      isOneFloor: span.least === span.most,
      field,
    };
    for (const name of sortedNames(entry.value)) {
      const room = book.findRoom(name, field);
      if (room instanceof Refusal) return room;
      pool.weights[room] = asFloat(getEntry(asObject(entry.value), name));
    }
    for (let floor = span.least; floor <= span.most; floor++) {
      const other = book.poolOn(floor);
      if (other !== undefined) {
        return invalid("pools-overlap", { field, other: other.field, floor }, [other.field, field]);
      }
      book.poolIndex[floor] = book.pools.length;
    }
    book.pools.push(pool);
  }
  return undefined;
}
