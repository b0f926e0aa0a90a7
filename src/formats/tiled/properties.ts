/** Custom properties: a designer's own, Pathloom's record, and the edits of `data` over it. */
import { required, type Schema, text } from "../../kernel/core/schema.ts";
import { getEntry, setEntry } from "../../kernel/prelude/values.ts";
import { type Fields, isRecord, mapFields } from "../fields.ts";
import { parseJson } from "../read/json.ts";
import { inPart } from "../read/refusal.ts";
import { say } from "../voice.ts";
import { DATA_PREFIX, isScalar, shownValues } from "./data.ts";
import { RECORD_PROPERTY } from "./document.ts";
import { parseList } from "./schema.ts";

type Property = { name: string; value?: unknown };
/** By name in lower case. */
export type Properties = ReadonlyMap<string, Property>;

/** Before 1.2, Tiled saved properties as an object. */
export function parseProperties(given: unknown = []): Properties {
  const list = isRecord(given)
    ? Object.entries(given).map(([name, value]) => ({ name, value }))
    : parseList<Property>([required("name", text(), "")], given, "properties");
  return new Map(list.map((it) => [it.name.toLowerCase(), { ...it, value: plain(it.value) }]));
}

/** Each item of a list is saved with its type. */
function plain(value: unknown): unknown {
  if (!Array.isArray(value)) return isRecord(value) ? mapFields(value, plain) : value;
  return value.map((item) => plain(isRecord(item) && "value" in item ? item.value : item));
}

export function valueIn(properties: Properties | undefined, name: string): unknown {
  return properties?.get(name)?.value;
}

/** A designer's own properties, which become fields beside those of `schema`. */
export function ownProperties(properties: Properties, schema: Schema, read = ""): Fields {
  const known = schema.entries.filter((entry) => entry.schema.kind !== "own");
  const taken = [RECORD_PROPERTY, read, ...known.map(({ name }) => name.toLowerCase())];
  const isOwn = (key: string): boolean => !key.startsWith(DATA_PREFIX) && !taken.includes(key);
  const own = Array.from(properties).filter(([key]) => isOwn(key));
  return Object.fromEntries(own.map(([, { name, value }]) => [name, value]));
}

/** What Pathloom kept of a level or a node, with its `data` as a designer has since edited it. */
export function recordOf(properties: Properties): Fields {
  const json = valueIn(properties, RECORD_PROPERTY);
  const kept = typeof json === "string" && jsonIn(RECORD_PROPERTY, json);
  const record = isRecord(kept) ? kept : {};
  const shown = shownValues(record.data);
  for (const [key, { property, holder, name, value }] of shown) {
    const edited = valueIn(properties, key);
    const isJson = typeof edited === "string" && !isScalar(holder[name]);
    if (edited === undefined) delete holder[name];
    else if (edited !== value) setEntry(holder, name, isJson ? jsonIn(property, edited) : edited);
  }
  for (const [key, { name, value }] of properties) {
    const isAdded = key.startsWith(DATA_PREFIX) && !shown.has(key);
    if (isAdded) setAt(record, ["data", ...name.split(".").slice(1)], value);
  }
  return record;
}

function jsonIn(name: string, json: string): unknown {
  return inPart(say("tiled-property", { name }), () => parseJson(json));
}

function setAt(holder: Fields, [name, ...rest]: string[], value: unknown): Fields {
  const inner = getEntry(holder, name);
  setEntry(
    holder,
    name,
    rest.length > 0 ? setAt(isRecord(inner) ? inner : {}, rest, value) : value,
  );
  return holder;
}
