/** A map, tileset or template in XML, as Tiled would save it in JSON. The schema then judges it. */
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { MOST_NESTING, MOST_SIDE } from "../../kernel/core/limits.ts";
import { mapFields } from "../fields.ts";
import { gridTooLarge, tooDeep } from "../read/refusal.ts";
import { invalid } from "../voice.ts";
import type { Part } from "./document.ts";

const OPENING = /^\s*<(\?xml|!--|!DOCTYPE|[A-Za-z][\w:.-]*(\s+[\w:.-]+\s*=|\s*\/>))/i;
const BARE_ROOT = /^\s*<([A-Za-z][\w:.-]*)>/;
const NUMERIC = /^((offset)?[xy]|(tile)?(width|height)|rotation|(first)?gid|id)$/;

/** A packed board may begin with `<` for a tile, so a bare tag counts only if it is closed. */
export function looksLikeXml(text: string): boolean {
  const opening = text.slice(0, 1024);
  const root = BARE_ROOT.exec(opening)?.[1];
  return root === undefined ? OPENING.test(opening) : text.includes(`</${root}>`);
}

/** The parser loads no DTD and expands no entity but XML's own. */
export function tiledOfXml(text: string): Part {
  try {
    // People put comments above the declaration, where XML allows none.
    return partOf(parseXml(text.replace(/<\?xml\s[^>]{0,200}\?>/, "")).root as XmlElement, 1);
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    throw error instanceof XmlError ? invalid("broken-xml", { line: error.line }) : error;
  }
}

function numberOf(text: string): number | string {
  return text.trim() === "" || Number.isNaN(Number(text)) ? text : Number(text);
}

/** @param encoding That of the `data` element around it. */
function partOf(element: XmlElement, depth: number, encoding = element.attributes.encoding): Part {
  if (depth > MOST_NESTING) throw tooDeep();
  const { name: tag, attributes } = element;
  const children = element.children.filter((child) => child instanceof XmlElement);
  const all = (...tags: string[]): Part[] =>
    children.filter(({ name }) => tags.includes(name)).map((it) => partOf(it, depth + 1, encoding));
  const part = mapFields(attributes, (it, name) => (NUMERIC.test(name) ? numberOf(`${it}`) : it));
  const properties = all("properties")[0]?.properties as Part[] | undefined;
  if (tag === "properties") return { properties: all("property") };
  if (tag === "property" || tag === "item") {
    // Text of several lines stands inside the element.
    const { name, type, value = element.text } = attributes;
    const members = (properties ?? []).map((member) => [member.name, member.value]);
    if (type === "class") return { name, value: Object.fromEntries(members) };
    if (/^(int|float|object)$/.test(type)) return { name, value: numberOf(value) };
    if (type === "bool") return { name, value: value === "true" };
    return { name, value: type === "list" ? all("item") : value };
  }
  if (tag === "data" || tag === "chunk") {
    const [text, chunks] = [element.text.trim(), all("chunk")];
    if (chunks.length > 0 || (text === "" && children.length === 0)) return { ...part, chunks };
    if (encoding === "base64") return { ...part, data: text };
    const gids = encoding === "csv" ? text.split(",", MOST_SIDE ** 2 + 1).map(numberOf) : undefined;
    if (gids !== undefined && gids.length > MOST_SIDE ** 2) throw gridTooLarge();
    return { ...part, data: gids ?? all("tile").map(({ gid = 0 }) => gid) };
  }
  if (tag === "object") return { ...part, properties };
  if (tag === "template") return { object: all("object")[0] };
  const inner = { tilesets: all("tileset"), tiles: all("tile"), objects: all("object") };
  const layers = tag === "tileset" ? {} : { layers: all("layer", "objectgroup", "group") };
  const type = tag === "layer" ? "tilelayer" : tag;
  return { ...part, ...all("data")[0], ...inner, ...layers, type, properties };
}
