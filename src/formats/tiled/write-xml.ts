/** A Tiled map as TMX. Its attributes are the JSON's plain fields, and its elements the lists. */
import { rowsOf } from "../grid/marks.ts";
import { element } from "../svg/markup.ts";
import type { Part } from "./document.ts";

export function tiledXml({ type: _, ...map }: Part): string {
  const children = [...listIn(map.tilesets).map(tileset), ...listIn(map.layers).map(layer)];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${tag("map", map, children)}\n`;
}

function listIn(field: unknown): Part[] {
  return (field ?? []) as Part[];
}

function tag(name: string, part: Part, children: readonly string[] = []): string {
  const attributes: Record<string, string> = {};
  for (const [key, value] of Object.entries(part)) {
    if (typeof value === "object" || value === undefined) continue;
    attributes[key] = String(typeof value === "boolean" ? Number(value) : value);
  }
  const own = listIn(part.properties).map(property);
  const inner = (own.length > 0 ? [tag("properties", {}, own)] : []).concat(children).join("\n");
  return element(name, attributes, inner === "" ? undefined : `\n${inner.replace(/^/gm, " ")}\n`);
}

function property({ name, type, value }: Part): string {
  return tag("property", {
    name,
    type: type === "string" ? undefined : type,
    value: String(value),
  });
}

function tileset({ image, imagewidth, imageheight, ...rest }: Part): string {
  const picture = tag("image", { source: image, width: imagewidth, height: imageheight });
  return tag("tileset", rest, [picture, ...listIn(rest.tiles).map((tile) => tag("tile", tile))]);
}

function layer({ type, x: _x, y: _y, ...rest }: Part): string {
  if (type === "objectgroup") return tag("objectgroup", rest, listIn(rest.objects).map(object));
  const rows = rowsOf(rest.data as number[], rest.width as number).join(",\n");
  return tag("layer", rest, [tag("data", { encoding: "csv" }, [rows])]);
}

function object({ ellipse, ...rest }: Part): string {
  const points = listIn(rest.polyline).map(({ x, y }) => `${x},${y}`);
  const outline = ellipse ? tag("ellipse", {}) : tag("polyline", { points: points.join(" ") });
  return tag("object", rest, [outline]);
}
