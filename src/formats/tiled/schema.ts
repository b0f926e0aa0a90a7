/** The parts of Tiled's JSON map format that the readers use. */
import {
  anything,
  type Entry,
  listOf,
  numberBetween,
  optional,
  recordOf as record,
  required,
  type Schema,
  text,
  UNBOUNDED,
  whole,
} from "../../kernel/core/schema.ts";
import { isRecord, mapFields } from "../fields.ts";
import { parseJson } from "../read/json.ts";
import { inPart } from "../read/refusal.ts";
import { invalid, say, voice } from "../voice.ts";
import { DATA_PREFIX } from "./data.ts";
import { type Part, RECORD_PROPERTY } from "./document.ts";
import { withEditedData } from "./edited-data.ts";

/** Custom properties, by name in lower case. */
export type Properties = ReadonlyMap<string, { name: string; value?: unknown }>;

export interface Layer {
  type: string;
  name: string;
  /** In pixels, with those of the groups that it lies in. */
  offsetx: number;
  offsety: number;
  /** The layer as the file has it. */
  content: Part;
}

export interface TiledFile {
  tilewidth?: number;
  tileheight?: number;
  /** The layers of groups are listed with the others. */
  layers: Layer[];
  tilesets: readonly unknown[];
  properties: Properties;
}

export const PIXEL: Schema = /* @__PURE__ */ numberBetween(-UNBOUNDED, UNBOUNDED);
export const PLACE: Schema = /* @__PURE__ */ whole(-UNBOUNDED, UNBOUNDED);
export const COUNT: Schema = /* @__PURE__ */ whole(0, UNBOUNDED);

const PROPERTY = [required("name", text(), ""), optional("value", anything(), "")];
const LAYER = [
  required("type", text(), ""),
  optional("name", text(), ""),
  ...["offsetx", "offsety"].map((name) => optional(name, PIXEL, "")),
];
const TILED_MAP = /* @__PURE__ */ record([
  optional("orientation", text(), ""),
  ...["tilewidth", "tileheight"].map((name) => optional(name, PIXEL, "")),
  optional("tilesets", listOf(anything()), ""),
]);

/** Checks one of the map's lists, each of whose items has these fields. */
export function parseList<Item>(fields: Entry[], given: unknown, name: string): Item[] {
  return voice.parse<Item[]>(listOf(record(fields)), given, "the-tiled-map", [name]);
}

export function isTiled(value: unknown): value is Part {
  return isRecord(value) && value.format === undefined && "layers" in value;
}

export function parseTiled(value: Part): TiledFile {
  type Head = Partial<TiledFile> & { orientation?: string };
  const { orientation, ...head } = voice.parse<Head>(TILED_MAP, value, "the-tiled-map");
  if (orientation === "staggered" || orientation === "hexagonal") {
    throw invalid("cells-not-square", { orientation });
  }
  const layers = layersIn(value.layers, { offsetx: 0, offsety: 0 });
  return { tilesets: [], ...head, layers, properties: parseProperties(value.properties) };
}

function layersIn(given: unknown, outer: Pick<Layer, "offsetx" | "offsety">): Layer[] {
  type Head = Partial<Layer> & { type: string };
  return parseList<Head>(LAYER, given, "layers").flatMap((head, at) => {
    const { type, name = "", offsetx = 0, offsety = 0 } = head;
    const offset = { offsetx: outer.offsetx + offsetx, offsety: outer.offsety + offsety };
    const content = (given as Part[])[at];
    return type === "group"
      ? layersIn(content.layers ?? [], offset)
      : { type, name, ...offset, content };
  });
}

/** Before 1.2, Tiled saved properties as an object. */
export function parseProperties(given: unknown = []): Properties {
  const list = isRecord(given)
    ? Object.entries(given).map(([name, value]) => ({ name, value }))
    : parseList<{ name: string; value?: unknown }>(PROPERTY, given, "properties");
  return new Map(
    list.map(({ name, value }) => [name.toLowerCase(), { name, value: plain(value) }]),
  );
}

/** Each item of a list is saved with its type. */
function plain(value: unknown): unknown {
  if (!Array.isArray(value)) return isRecord(value) ? mapFields(value, plain) : value;
  return value.map((item) => plain(isRecord(item) && "value" in item ? item.value : item));
}

export function valueIn(properties: Properties | undefined, name: string): unknown {
  return properties?.get(name)?.value;
}

/** What Pathloom kept of a level or a node when it wrote the file. Its `data` is as last edited. */
export function recordOf(properties: Properties): Record<string, unknown> {
  const json = valueIn(properties, RECORD_PROPERTY);
  if (typeof json !== "string") return withEditedData({}, properties);
  const kept = inPart(say("tiled-property", { name: RECORD_PROPERTY }), () => parseJson(json));
  return withEditedData(isRecord(kept) ? kept : {}, properties);
}

/** A designer's own properties, which become fields beside those of `schema`. */
export function ownProperties(properties: Properties, schema: Schema, read = ""): Part {
  const known = schema.entries.filter((entry) => entry.schema.kind !== "own");
  const taken = [RECORD_PROPERTY, read, ...known.map(({ name }) => name.toLowerCase())];
  const own = Array.from(properties).filter(
    ([key]) => !key.startsWith(DATA_PREFIX) && !taken.includes(key),
  );
  return Object.fromEntries(own.map(([, { name, value }]) => [name, value]));
}
