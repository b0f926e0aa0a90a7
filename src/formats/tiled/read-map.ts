import * as v from "valibot";
import { listOf, mustBe, parse, storedObject } from "../../core/schema.ts";
import { show } from "../../core/wording.ts";
import { parseMap } from "../../library/map/stored.ts";
import type { RouteMap } from "../../library/map/types.ts";
import { unreadable } from "../read/refusal.ts";
import { propertiesSchema, recordOf, type TiledFile } from "./schema.ts";

const pixel = v.optional(v.number(mustBe("a number")), 0);
const objectsSchema = listOf(
  storedObject({ x: pixel, y: pixel, width: pixel, height: pixel, properties: propertiesSchema }),
);

/** A map that Pathloom wrote: its nodes are where their objects are, and the rest is in properties. */
export function mapOfTiled(file: TiledFile): RouteMap {
  const objects = file.layers.flatMap((layer) =>
    parse(objectsSchema, layer.objects ?? [], "objects"),
  );
  const nodes = objects
    .filter(({ properties }) => properties.has("node"))
    .map(({ x, y, width, height, properties }) => ({
      id: properties.get("node"),
      floor: properties.get("floor"),
      column: properties.get("column"),
      room: properties.get("room"),
      x: Math.round(x + width / 2),
      y: Math.round(y + height / 2),
      next: [] as unknown[],
      ...(properties.has("burning") ? { burning: properties.get("burning") } : {}),
    }))
    .sort((a, b) => Number(a.id) - Number(b.id));
  const byId = new Map(nodes.map((node) => [node.id, node]));
  for (const { properties } of objects.filter((object) => !object.properties.has("node"))) {
    if (!properties.has("from")) continue;
    const from = byId.get(properties.get("from"));
    if (from === undefined) {
      throw unreadable(
        `a link leaves node ${show(properties.get("from"))}, which is not there: remove the link`,
      );
    }
    from.next.push(properties.get("to"));
  }
  return parseMap({ ...recordOf(file), nodes });
}
