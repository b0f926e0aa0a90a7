/** Options whose keys are floors: `7`, `-1`, or a span such as `8..-2`. */
import { invalid, Refusal } from "../../core/refusal.ts";
import { dictionaryOf, nullable, numeral, type Schema, worded } from "../../core/schema.ts";
import type { int } from "../../prelude/numbers.ts";
import { sortTexts, splitText } from "../../prelude/text.ts";
import {
  asList,
  asObject,
  type Dictionary,
  getEntry,
  isList,
  isObject,
  namesOf,
  setEntry,
  type Value,
} from "../../prelude/values.ts";
import { Bounds, countForm, fromBottom, readBounds, readFloorKey, refuseKey } from "./forms.ts";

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

export function sortedNames(option: Value): string[] {
  const names = namesOf(asObject(option));
  sortTexts(names);
  return names;
}

/** A copy of an option with its keys in order, so that a map's record does not depend on theirs. */
export function inKeyOrder(option: Value): Value {
  if (isList(option) || !isObject(option)) return copyOfOption(option);
  const ordered: Dictionary<Value> = {};
  for (const name of sortedNames(option)) {
    setEntry(ordered, name, inKeyOrder(getEntry(asObject(option), name)));
  }
  return ordered;
}

/** A copy that shares no part with `option`, with its keys in the same order. */
export function copyOfOption(option: Value): Value {
  if (isList(option)) {
    const items: Value[] = [];
    for (const item of asList(option)) items.push(copyOfOption(item));
    return items;
  }
  if (!isObject(option)) return option;
  const copy: Dictionary<Value> = {};
  for (const name of namesOf(asObject(option))) {
    setEntry(copy, name, copyOfOption(getEntry(asObject(option), name)));
  }
  return copy;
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
