/** Merges the option `fixed` into a preset's fixed floors. */

import { glimpse } from "../../core/glimpse.ts";
import { impossible, Refusal } from "../../core/refusal.ts";
import {
  asObject,
  asText,
  type Dictionary,
  getEntry,
  isText,
  namesOf,
  type Value,
} from "../../prelude/values.ts";
import { NO_ROOM, type Rulebook } from "../rooms/rulebook.ts";
import { fromBottom, readFloorKey, refuseKey } from "./forms.ts";
import { sortedNames } from "./key-order.ts";
import type { FixedFloor } from "./presets.ts";
import { refuseMissingFloor } from "./spans.ts";

export function mergeFixed(
  book: Rulebook,
  preset: readonly FixedFloor[],
  given: Value,
): Refusal | undefined {
  for (const fixed of preset) {
    const room = book.names.indexOf(fixed.room);
    const pool = book.poolOn(fromBottom(fixed.floor, book.floors));
    // A room that was removed takes its fixed floor with it, as does a pool for that very floor.
    if (room >= 0 && (pool === undefined || !pool.isOneFloor)) book.fix(fixed.floor, room);
  }
  if (given === undefined) return undefined;
  for (const key of sortedNames(given)) {
    const refusal = mergeFloor(book, asObject(given), key);
    if (refusal !== undefined) return refusal;
  }
  return undefined;
}

/** Refuses a key of `fixed` that is no number, which a schema cannot see. */
export function refuseFixedKeys(fixed: Value, within: readonly string[]): Refusal | undefined {
  if (fixed === undefined) return undefined;
  for (const key of namesOf(asObject(fixed))) {
    if (readFloorKey(key) !== undefined) continue;
    return refuseKey(within.concat(["fixed", key]), "a-floor-number");
  }
  return undefined;
}

function mergeFloor(book: Rulebook, given: Dictionary<Value>, key: string): Refusal | undefined {
  const { floors } = book;
  const field = ["fixed", key];
  // `refuseFixedKeys` has seen to it that the key is a number.
  const written = readFloorKey(key) ?? 0;
  const floor = fromBottom(written, floors);
  if (floor < 0 || floor >= floors) return refuseMissingFloor(field, floors);
  const name = getEntry(given, key);
  // Every floor has two numbers, one from the bottom and one from the top.
  const twin = `${written < 0 ? floor : floor - floors}`;
  const twinName = getEntry(given, twin);
  if (!isText(name)) {
    if (!isText(twinName)) book.fix(written, NO_ROOM);
    return undefined;
  }
  const room = book.findRoom(asText(name), field);
  if (room instanceof Refusal) return room;
  if (isText(twinName) && asText(twinName) !== asText(name)) {
    const details: Dictionary<Value> = { key, twin, room: glimpse(name), other: glimpse(twinName) };
    return impossible("fixed-twice", details, [field, ["fixed", twin]]);
  }
  book.fix(written, room);
  return undefined;
}
