import { joinTexts, numberText, sortTexts } from "../../../src/kernel/prelude/text.ts";
import {
  asFlag,
  asFloat,
  asList,
  asObject,
  asText,
  getEntry,
  isFlag,
  isList,
  isNumber,
  isText,
  namesOf,
  type Value,
} from "../../../src/kernel/prelude/values.ts";

/** Any value as one line, alike in every language. Lua cannot tell an empty object from a list. */
export function show(value: Value): string {
  if (value === undefined) return "absent";
  if (isText(value)) return `'${asText(value)}'`;
  if (isFlag(value)) return asFlag(value) ? "true" : "false";
  if (isNumber(value)) return numberText(asFloat(value));
  const parts: string[] = [];
  if (isList(value)) {
    for (const item of asList(value)) parts.push(show(item));
  } else {
    const names = namesOf(asObject(value));
    sortTexts(names);
    for (const name of names) {
      const entry = getEntry(asObject(value), name);
      if (entry !== undefined) parts.push(`${name}=${show(entry)}`);
    }
  }
  return `(${joinTexts(parts, " ")})`;
}
