/** The parts of Tiled's JSON map format that the readers use. */
import {
  type Entry,
  listOf,
  numberBetween,
  optional,
  recordOf,
  required,
  type Schema,
  text,
  UNBOUNDED,
  whole,
} from "../../kernel/core/schema.ts";
import { invalid, voice } from "../voice.ts";
import type { Part } from "./document.ts";

export interface Layer {
  type: string;
  name: string;
  /** In pixels, with those of the groups that it lies in. */
  offsetx: number;
  offsety: number;
  /** The layer as the file has it. */
  content: Part;
}

export interface TiledFile extends Part {
  tilewidth?: number;
  tileheight?: number;
  /** The layers of groups are listed with the others. */
  layers: Layer[];
}

export const PIXEL: Schema = /* @__PURE__ */ numberBetween(-UNBOUNDED, UNBOUNDED);
export const PLACE: Schema = /* @__PURE__ */ whole(-UNBOUNDED, UNBOUNDED);
export const COUNT: Schema = /* @__PURE__ */ whole(0, UNBOUNDED);

export function optionals(schema: Schema, ...names: string[]): Entry[] {
  return names.map((name) => optional(name, schema, ""));
}

/** Checks one of the map's lists, each of whose items has these fields. Its others are kept. */
export function parseList<Item>(fields: Entry[], given: unknown, name: string): (Item & Part)[] {
  const items = voice.parse<Item[]>(listOf(recordOf(fields)), given, "the-tiled-map", [name]);
  return items.map((item, at) => ({ ...(given as Part[])[at], ...item }));
}

export function parseTiled(value: Part): TiledFile {
  voice.parse(recordOf(optionals(PIXEL, "tilewidth", "tileheight")), value, "the-tiled-map");
  const { orientation } = value;
  if (orientation === "staggered" || orientation === "hexagonal") {
    throw invalid("cells-not-square", { orientation });
  }
  return { ...value, layers: layersIn(value.layers, 0, 0) };
}

function layersIn(given: unknown, x: number, y: number): Layer[] {
  const offsets = optionals(PIXEL, "offsetx", "offsety");
  const fields = [required("type", text(), ""), optional("name", text(), ""), ...offsets];
  return parseList<Partial<Layer> & { type: string }>(fields, given, "layers").flatMap(
    (content) => {
      const { type, name = "", offsetx = 0, offsety = 0, layers = [] } = content;
      if (type === "group") return layersIn(layers, x + offsetx, y + offsety);
      return { type, name, offsetx: x + offsetx, offsety: y + offsety, content };
    },
  );
}
