/** Options whose keys are floors: `7`, `-1`, or a span such as `8..-2`. */

import { invalid, Refusal } from "../../core/refusal.ts";
import { dictionaryOf, nullable, numeral, type Schema, worded } from "../../core/schema.ts";
import type { int } from "../../prelude/numbers.ts";
import { splitText } from "../../prelude/text.ts";
import { asObject, getEntry, type Value } from "../../prelude/values.ts";
import { Bounds } from "../bounds.ts";
import { countForm, fromBottom, readBounds, readFloorKey, refuseKey } from "./forms.ts";
import { sortedNames } from "./key-order.ts";

/** One entry of such an option. */
export interface Spanned {
  span: Bounds;
  value: Value;
  field: string[];
}

/** How many of a room there are on a span of floors, and the option that says so. */
export interface SpanCount {
  span: Bounds;
  bounds: Bounds;
  field: string[];
}

/** A key that `readSpans` judges. */
export function spanKeyForm(): Schema {
  return worded(numeral(), "a-span");
}

/** The entries of the option at `within`, in order of key. It may be absent. */
export function readSpans(
  option: Value,
  within: readonly string[],
  floors: int,
): Spanned[] | Refusal {
  const entries: Spanned[] = [];
  if (option === undefined) return entries;
  for (const key of sortedNames(option)) {
    const field = within.concat([key]);
    const span = readSpan(field, floors);
    if (span instanceof Refusal) return span;
    entries.push({ span, value: getEntry(asObject(option), key), field });
  }
  return entries;
}

export function spanCountsForm(): Schema {
  return nullable(dictionaryOf(spanKeyForm(), countForm()));
}

export function readSpanCounts(
  option: Value,
  within: readonly string[],
  floors: int,
): SpanCount[] | Refusal {
  const entries = readSpans(option, within, floors);
  if (entries instanceof Refusal) return entries;
  const counts: SpanCount[] = [];
  for (const entry of entries) {
    const { span, value, field } = entry;
    const bounds = readBounds(value, field);
    if (bounds instanceof Refusal) return bounds;
    counts.push({ span, bounds, field });
  }
  return counts;
}

/** A count that holds over all the floors, such as `total`. */
export function readWholeCount(option: Value, field: string[], floors: int): SpanCount | Refusal {
  const bounds = readBounds(option, field);
  if (bounds instanceof Refusal) return bounds;
  return { span: new Bounds(0, floors - 1), bounds, field };
}

export function refuseMissingFloor(field: string[], floors: int): Refusal {
  return invalid("no-such-floor", { field, floors, least: -floors, most: floors - 1 }, [field]);
}

/** The span that the key at the end of `field` names. */
export function readSpan(field: string[], floors: int): Bounds | Refusal {
  const ends = splitText(field[field.length - 1], "..");
  const first = readFloorKey(ends[0]);
  const last = readFloorKey(ends[ends.length - 1]);
  if (ends.length > 2 || first === undefined || last === undefined) {
    return refuseKey(field, "a-span");
  }
  const from = fromBottom(first, floors);
  const to = fromBottom(last, floors);
  if (Math.min(from, to) < 0 || Math.max(from, to) >= floors) {
    return refuseMissingFloor(field, floors);
  }
  if (from > to) return invalid("span-reversed", { field, from, to }, [field]);
  return new Bounds(from, to);
}
