/**
 * A game's own data as properties that a designer can edit, such as `data.stars.three`. The record
 * keeps the whole, for its order and for what no property can name, and an edit is laid over it.
 */

import { printable } from "../characters.ts";
import { type Fields, isRecord } from "../fields.ts";
import { jsonLine } from "../json.ts";

type Scalar = string | number | boolean;

/** One value of the data, as its property shows it. */
interface Shown {
  property: string;
  holder: Fields;
  name: string;
  value: Scalar;
}

export const DATA_PREFIX = "data.";

export function isScalar(value: unknown): value is Scalar {
  return typeof value !== "object";
}

/** Lists, `null` and objects that are empty are shown as JSON. */
function scalarOf(value: unknown): Scalar {
  if (typeof value === "string") return printable(value);
  return isScalar(value) ? value : jsonLine(value);
}

/** By name in lower case, as properties are read, so of two that differ only in case one shows. */
export function shownValues(data: unknown): Map<string, Shown> {
  const shown = new Map<string, Shown>();
  function visit(holder: Fields, prefix: string): void {
    for (const [name, value] of Object.entries(holder)) {
      const property = prefix + name;
      const key = property.toLowerCase();
      if (name.includes(".") || printable(name) !== name || shown.has(key)) continue;
      if (isRecord(value) && Object.keys(value).length > 0) visit(value, `${property}.`);
      else shown.set(key, { property, holder, name, value: scalarOf(value) });
    }
  }
  if (isRecord(data)) visit(data, DATA_PREFIX);
  return shown;
}

export function dataProperties(data: unknown): Record<string, Scalar> {
  const shown = Array.from(shownValues(data).values());
  return Object.fromEntries(shown.map(({ property, value }) => [property, value]));
}
