import { glimpse } from "../../kernel/core/glimpse.ts";
import { STORED_MAP, STORED_NODE } from "../../kernel/map/check/stored.ts";
import type { RouteMap } from "../../library/map/types.ts";
import { printable } from "../characters.ts";
import type { ReadOptions } from "../read/options.ts";
import { typedLevel } from "../read/typed-level.ts";
import { roomStyle, STANDARD_ROOMS } from "../style/room.ts";
import { invalid, note } from "../voice.ts";
import { objectsOf, type Placed } from "./objects.ts";
import { ownProperties, parseProperties, recordOf, valueIn } from "./properties.ts";
import type { TiledFile } from "./schema.ts";

/** A map that Pathloom wrote: its nodes are where their objects are, and the rest is in properties. */
export function mapOfTiled(file: TiledFile, options: ReadOptions): RouteMap {
  const objects = objectsOf(file, options);
  const isNode = ({ properties }: Placed): boolean => properties.has("node");
  const isOurs = (object: Placed): boolean => isNode(object) || object.properties.has("from");
  const idOf = ({ properties }: Placed): number => Number(glimpse(valueIn(properties, "node")));
  const placed = objects.filter(isNode).sort((a, b) => idOf(a) - idOf(b));
  const nodes = placed.map(nodeOf);
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const layers = new Set(objects.filter(isOurs).map(({ layer }) => layer));
  for (const object of objects.filter((it) => !isNode(it))) {
    const id = valueIn(object.properties, "from");
    if (byId.has(id)) byId.get(id)?.next.push(valueIn(object.properties, "to"));
    else if (isOurs(object)) throw invalid("link-from-nowhere", { node: glimpse(id) });
    else if (layers.has(object.layer)) note(options, "object-passed-over", { id: object.id });
  }
  const properties = parseProperties(file.properties);
  const own = ownProperties(properties, STORED_MAP);
  const map = typedLevel({ ...recordOf(properties), ...own, nodes }) as RouteMap;
  refuseRenamed(map, placed);
  return map;
}

function nodeOf({ x, y, properties }: Placed): { id: unknown; next: unknown[] } {
  const kept = recordOf(properties);
  // XML cannot hold every character, so the record has a name wherever the property may not.
  const fields = ["floor", "column", "room", "burning", "variant"].map((key) => {
    const [name, shown] = [kept[key], valueIn(properties, key)];
    return [key, typeof name === "string" && printable(name) === shown ? name : shown];
  });
  const own = ownProperties(properties, STORED_NODE, "node");
  const id = valueIn(properties, "node");
  return { ...kept, ...own, ...Object.fromEntries(fields), id, x, y, next: [] };
}

/** An object's name and class only show its room, so an edit that tells of another would be lost. */
function refuseRenamed({ nodes, options }: RouteMap, placed: readonly Placed[]): void {
  const rooms = new Set([...STANDARD_ROOMS, ...nodes.map(({ room }) => room.toLowerCase())]);
  nodes.forEach(({ id, room, burning }, at) => {
    const { name = "", type, properties } = placed[at];
    const labelOf = (shown: string): string => roomStyle(shown, options, burning).label;
    // Release 1.1 kept no record of the room, but a name and class that agree are as it wrote them.
    const written = recordOf(properties).room ?? (type && name === labelOf(type) ? type : room);
    const own = [room, typeof written === "string" ? written : room];
    const usual = [...own.map(printable), ...own.map(labelOf)];
    const said = [type, rooms.has(name.toLowerCase()) && name];
    const got = said.find((it) => it && !usual.includes(it));
    if (got) throw invalid("node-renamed", { id, got, room });
  });
}
