import type { int } from "../prelude/numbers.ts";
import { textLength, textOf, unitsOf } from "../prelude/text.ts";
import {
  asList,
  asText,
  foreignReason,
  isFlag,
  isList,
  isNumber,
  isObject,
  isText,
  type Value,
} from "../prelude/values.ts";
import { say } from "./refusal.ts";

export const LONGEST_QUOTE: int = 40;
const LONGEST_LIST: int = 4;

/** As much of a user's value as a refusal keeps: small, plain, and sharing nothing with it. */
export function glimpse(value: Value): Value {
  if (value === undefined) return say("nothing", {});
  const foreign = foreignReason(value);
  if (foreign !== "") return say(foreign, {});
  if (isText(value)) return shorten(asText(value));
  if (isList(value)) return glimpseList(asList(value));
  return isObject(value) ? say("an-object", {}) : value;
}

/** The text, or its start and an ellipsis if it is long. */
export function shorten(text: string): string {
  if (textLength(text) <= LONGEST_QUOTE) return text;
  const units = unitsOf(text);
  const last = units[LONGEST_QUOTE - 1];
  const splitsPair = last >= 0xd800 && last < 0xdc00;
  return `${textOf(units.slice(0, splitsPair ? LONGEST_QUOTE - 1 : LONGEST_QUOTE))}…`;
}

function glimpseList(items: readonly Value[]): Value {
  const summary = say("a-list-of", { count: items.length });
  if (items.length > LONGEST_LIST) return summary;
  const kept: Value[] = [];
  for (const item of items) {
    if (!isNumber(item) && !isText(item) && !isFlag(item)) return summary;
    kept.push(glimpse(item));
  }
  return kept;
}
