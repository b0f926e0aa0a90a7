/** Lays a designer's edits of the properties in `data.ts` over the record. */
import { getEntry, setEntry } from "../../kernel/prelude/values.ts";
import { type Fields, isRecord } from "../fields.ts";
import { parseJson } from "../read/json.ts";
import { inPart } from "../read/refusal.ts";
import { say } from "../voice.ts";
import { DATA_PREFIX, isScalar, shownValues } from "./data.ts";

type Properties = ReadonlyMap<string, { name: string; value?: unknown }>;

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
