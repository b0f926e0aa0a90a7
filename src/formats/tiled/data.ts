/**
 * A game's own data as properties that a designer can edit, such as `data.stars.three`. The record
 * keeps the whole, for its order and for what no property can name, and an edit is laid over it.
 */

import { getEntry, setEntry } from "../../kernel/prelude/values.ts";
import { printable } from "../characters.ts";
import { type Fields, isRecord } from "../fields.ts";
import { jsonLine } from "../json.ts";
import { parseJson } from "../read/json.ts";
import { inPart } from "../read/refusal.ts";
import { say } from "../voice.ts";

type Properties = ReadonlyMap<string, { name: string; value?: unknown }>;
type Scalar = string | number | boolean;

/** One value of the data, as its property shows it. */
interface Shown {
  property: string;
  holder: Fields;
  name: string;
  value: Scalar;
}

export const DATA_PREFIX = "data.";

function isScalar(value: unknown): value is Scalar {
  return typeof value !== "object";
}

/** Lists, `null` and objects that are empty are shown as JSON. */
function scalarOf(value: unknown): Scalar {
  if (typeof value === "string") return printable(value);
  return isScalar(value) ? value : jsonLine(value);
}

/** By name in lower case, as properties are read, so of two that differ only in case one shows. */
function shownValues(data: unknown): Map<string, Shown> {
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

function add(data: Fields, property: string, value: unknown): void {
  const names = property.slice(DATA_PREFIX.length).split(".");
  const last = names.pop() as string;
  let holder = data;
  for (const name of names) {
    if (!isRecord(getEntry(holder, name))) setEntry(holder, name, {});
    holder = getEntry(holder, name) as Fields;
  }
  setEntry(holder, last, value);
}

/** Changes a record's data to agree with the properties that were edited, added or removed. */
export function withEditedData(record: Fields, properties: Properties): Fields {
  const shown = shownValues(record.data);
  for (const [key, { property, holder, name, value }] of shown) {
    const edited = properties.get(key)?.value;
    if (edited === undefined) delete holder[name];
    if (edited === undefined || edited === value) continue;
    const isJson = typeof edited === "string" && !isScalar(holder[name]);
    const part = say("tiled-property", { name: property });
    setEntry(holder, name, isJson ? inPart(part, () => parseJson(edited)) : edited);
  }
  for (const [key, { name, value }] of properties) {
    if (!key.startsWith(DATA_PREFIX) || shown.has(key)) continue;
    if (!isRecord(record.data)) record.data = {};
    add(record.data as Fields, name, value);
  }
  return record;
}
