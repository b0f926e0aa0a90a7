/** A TMX map or a TSX tileset, as Tiled would save it in JSON. The schema then judges it. */
import { MOST_SIDE } from "../../kernel/core/limits.ts";
import { gridTooLarge } from "../read/refusal.ts";
import { childOf, childrenOf, type XmlElement } from "../read/xml.ts";
import type { Part } from "./document.ts";

const NUMERIC =
  /^(x|y|width|height|tilewidth|tileheight|offsetx|offsety|rotation|firstgid|gid|id)$/;
const LAYER_TYPES: ReadonlyMap<string, string> = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["group", "group"],
]);

export function tiledOfXml(map: XmlElement): Part {
  const tilesets = childrenOf(map, "tileset").map(tilesetOfXml);
  return { ...partOf(map), tilesets, layers: layersOf(map) };
}

export function tilesetOfXml(tileset: XmlElement): Part {
  return { ...partOf(tileset), tiles: childrenOf(tileset, "tile").map(partOf) };
}

function numberOf(text: string): number | string {
  return text.trim() === "" || Number.isNaN(Number(text)) ? text : Number(text);
}

export function partOf(element: XmlElement): Part {
  const attributes = Object.entries(element.attributes).map(([name, value]) => [
    name,
    NUMERIC.test(name) ? numberOf(value) : value,
  ]);
  return { ...Object.fromEntries(attributes), properties: propertiesOf(element) };
}

function propertiesOf(element: XmlElement): { name: string; value: unknown }[] {
  return childrenOf(childOf(element, "properties"), "property").map((property) => ({
    name: property.attributes.name,
    value: valueOfProperty(property),
  }));
}

function valueOfProperty(property: XmlElement): unknown {
  // Text of several lines stands inside the element.
  const { type, value = property.text } = property.attributes;
  if (type === "bool") return value === "true";
  if (type === "int" || type === "float" || type === "object") return numberOf(value);
  if (type === "list") {
    return childrenOf(property, "item").map((item) => ({ type, value: valueOfProperty(item) }));
  }
  if (type !== "class") return value;
  return Object.fromEntries(propertiesOf(property).map((member) => [member.name, member.value]));
}

function layersOf(parent: XmlElement): Part[] {
  return childrenOf(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => ({
      ...partOf(layer),
      ...dataOf(childOf(layer, "data")),
      type: LAYER_TYPES.get(layer.name),
      layers: layersOf(layer),
      objects: childrenOf(layer, "object").map(partOf),
    }));
}

function dataOf(data: XmlElement | undefined): Part {
  if (data === undefined) return {};
  const { encoding, compression } = data.attributes;
  const chunks = childrenOf(data, "chunk").map((chunk) => ({
    ...partOf(chunk),
    data: tilesIn(chunk, encoding),
  }));
  const isBare = data.text.trim() === "" && childrenOf(data).length === 0;
  if (chunks.length > 0 || isBare) return { compression, chunks };
  return { compression, data: tilesIn(data, encoding) };
}

function tilesIn(holder: XmlElement, encoding: string | undefined): unknown {
  if (encoding === "base64") return holder.text.trim();
  if (encoding !== "csv") {
    return childrenOf(holder, "tile").map(({ attributes }) => numberOf(attributes.gid ?? "0"));
  }
  const tiles = holder.text.split(",", MOST_SIDE * MOST_SIDE + 1);
  if (tiles.length > MOST_SIDE * MOST_SIDE) throw gridTooLarge();
  return tiles.map(numberOf);
}
