/** The `data` that rooms and variants give their nodes. */

import { check } from "../../core/check.ts";
import { MOST_DATA_SIZE } from "../../core/limits.ts";
import { givenOr } from "../../core/options.ts";
import { Refusal } from "../../core/refusal.ts";
import { ownData, sized } from "../../core/schema.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import {
  asObject,
  type Dictionary,
  getEntry,
  namesOf,
  setEntry,
  type Value,
} from "../../prelude/values.ts";
import { inKeyOrder } from "../options/key-order.ts";

/** Every node gets a copy, so the nodes of a large map may each have less than one alone may. */
const MOST_DATA_IN_MAP: int = 10_000_000;

export function mergeData(under: Value, over: Value): Value {
  if (under === undefined || over === undefined) return givenOr(over, under);
  const merged: Dictionary<Value> = {};
  for (const data of [asObject(under), asObject(over)]) {
    for (const name of namesOf(data)) setEntry(merged, name, getEntry(data, name));
  }
  return inKeyOrder(merged);
}

/** @param places The most nodes that the map may have. */
export function refuseHeavyData(data: Value, field: string[], places: int): Refusal | undefined {
  if (data === undefined) return undefined;
  const most = Math.min(MOST_DATA_SIZE, quotient(MOST_DATA_IN_MAP, places));
  const checked = check(sized(ownData(), 0, most), data, "", field);
  return checked instanceof Refusal ? checked : undefined;
}
