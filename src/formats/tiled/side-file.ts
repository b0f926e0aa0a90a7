import { isRecord } from "../fields.ts";
import { decode } from "../read/decode.ts";
import { parseJson } from "../read/json.ts";
import type { ReadOptions } from "../read/options.ts";
import { inPart } from "../read/refusal.ts";
import { childOf, looksLikeXml, rootOfXml } from "../read/xml.ts";
import { invalid, say } from "../voice.ts";
import type { Part } from "./document.ts";
import { partOf, tilesetOfXml } from "./read-xml.ts";

/** A tileset, or a template's object, from a file of its own; or nothing, if that cannot be had. */
export function partBeside(
  type: "tileset" | "template",
  path: string,
  options: ReadOptions,
): Part | undefined {
  const file = options.sideFile?.(path) ?? undefined;
  if (file === undefined) return undefined;
  return inPart(say(`tiled-${type}`, { path }), () => {
    const text = decode(file);
    const part = looksLikeXml(text) ? partOfXml(type, text) : parseJson(text);
    if (isRecord(part) && !("layers" in part)) {
      if (type === "template" && isRecord(part.object)) return part.object;
      if (type === "tileset" && ("tiles" in part || "tilewidth" in part)) return part;
    }
    throw invalid(`file-is-no-${type}`);
  });
}

function partOfXml(type: string, text: string): Part | undefined {
  const root = rootOfXml(text);
  const object = childOf(root, "object");
  if (root.name !== type) return undefined;
  return object === undefined ? tilesetOfXml(root) : { object: partOf(object) };
}
