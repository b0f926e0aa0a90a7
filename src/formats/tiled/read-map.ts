import { glimpse } from "../../kernel/core/glimpse.ts";
import { anything, listOf, optional, recordOf as record } from "../../kernel/core/schema.ts";
import { STORED_MAP, STORED_NODE } from "../../kernel/map/check/stored.ts";
import { printable } from "../characters.ts";
import type { Level } from "../level.ts";
import { typedLevel } from "../read/typed-level.ts";
import { invalid, voice } from "../voice.ts";
import {
  type Layer,
  ownProperties,
  PIXEL,
  type Properties,
  parseProperties,
  recordOf,
  type TiledFile,
  valueIn,
} from "./schema.ts";

/** An object, by its middle. */
interface Placed {
  x: number;
  y: number;
  properties: Properties;
}

const BOX = ["x", "y", "width", "height"];
const OBJECTS = /* @__PURE__ */ listOf(
  record([...BOX.map((name) => optional(name, PIXEL, "")), optional("properties", anything(), "")]),
);

/** A map that Pathloom wrote: its nodes are where their objects are, and the rest is in properties. */
export function mapOfTiled(file: TiledFile): Level {
  const objects = file.layers.flatMap(objectsOf);
  const nodes = objects
    .filter(({ properties }) => properties.has("node"))
    .map(nodeOf)
    .sort((a, b) => orderOf(a.id) - orderOf(b.id));
  const byId = new Map(nodes.map((node) => [node.id, node]));
  for (const { properties } of objects) {
    if (properties.has("node") || !properties.has("from")) continue;
    const id = valueIn(properties, "from");
    const from = byId.get(id);
    if (from === undefined) throw invalid("link-from-nowhere", { node: glimpse(id) });
    from.next.push(valueIn(properties, "to"));
  }
  const own = ownProperties(file.properties, STORED_MAP);
  return typedLevel({ ...recordOf(file.properties), ...own, nodes });
}

function orderOf(id: unknown): number {
  return typeof id === "object" ? 0 : Number(id);
}

function objectsOf({ content, offsetx, offsety }: Layer): Placed[] {
  type Box = Partial<Record<"x" | "y" | "width" | "height", number>> & { properties?: unknown };
  return voice
    .parse<Box[]>(OBJECTS, content.objects ?? [], "the-tiled-map", ["objects"])
    .map(({ x = 0, y = 0, width = 0, height = 0, properties }) => ({
      x: Math.round(offsetx + x + width / 2),
      y: Math.round(offsety + y + height / 2),
      properties: parseProperties(properties),
    }));
}

function nodeOf({ x, y, properties }: Placed): { id: unknown; next: unknown[] } {
  const kept = recordOf(properties);
  // XML cannot hold every character, so the record has a name wherever the property may not.
  const named = (key: string): unknown => {
    const [name, shown] = [kept[key], valueIn(properties, key)];
    return typeof name === "string" && printable(name) === shown ? name : shown;
  };
  const node = {
    ...kept,
    ...ownProperties(properties, STORED_NODE, "node"),
    id: valueIn(properties, "node"),
    floor: valueIn(properties, "floor"),
    column: valueIn(properties, "column"),
    room: named("room"),
    x,
    y,
    next: [],
    burning: valueIn(properties, "burning"),
    variant: named("variant"),
  };
  return node;
}
