import { isRecord } from "../fields.ts";
import { decode } from "../read/decode.ts";
import { parseJson } from "../read/json.ts";
import type { ReadOptions } from "../read/options.ts";
import { inPart } from "../read/refusal.ts";
import { invalid, say } from "../voice.ts";
import type { Part } from "./document.ts";
import { looksLikeXml, tiledOfXml } from "./read-xml.ts";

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
    const part = looksLikeXml(text) ? tiledOfXml(text) : parseJson(text);
    if (isRecord(part) && !("layers" in part)) {
      if (type === "template" && isRecord(part.object)) return part.object;
      if (type === "tileset" && ("tiles" in part || "tilewidth" in part)) return part;
    }
    throw invalid(`file-is-no-${type}`);
  });
}
