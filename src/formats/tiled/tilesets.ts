/** What a map's tilesets, embedded or in files of their own, say of their tiles. */
import {
  anything,
  listOf,
  optional,
  recordOf,
  required,
  text,
  UNBOUNDED,
  whole,
} from "../../kernel/core/schema.ts";
import { printable } from "../characters.ts";
import { isRecord } from "../fields.ts";
import { decode } from "../read/decode.ts";
import { parseJson } from "../read/json.ts";
import type { ReadOptions } from "../read/options.ts";
import { inPart } from "../read/refusal.ts";
import { looksLikeXml, rootOfXml } from "../read/xml.ts";
import { invalid, note, say, voice } from "../voice.ts";
import type { Part } from "./document.ts";
import { tilesetOfXml } from "./read-xml.ts";
import { COUNT, type Properties, parseProperties } from "./schema.ts";

interface Entry {
  firstgid: number;
  source?: string;
}

const ENTRIES = /* @__PURE__ */ listOf(
  recordOf([required("firstgid", whole(1, UNBOUNDED), ""), optional("source", text(), "")]),
);
const TILES = /* @__PURE__ */ listOf(
  recordOf([required("id", COUNT, ""), optional("properties", anything(), "")]),
);
const LONGEST_PATH = 200;

/** The properties of tiles, by their number in the map. Only tilesets in use are asked for. */
export function tileProperties(
  tilesets: readonly unknown[],
  used: readonly number[],
  options: ReadOptions,
): Map<number, Properties> {
  const entries = voice.parse<Entry[]>(ENTRIES, tilesets, "the-tiled-map", ["tilesets"]);
  const declared = new Map<number, Properties>();
  entries.forEach(({ firstgid, source }, at) => {
    const next = entries[at + 1]?.firstgid ?? 0;
    const isUsed = used.some((gid) => gid >= firstgid && (gid < next || next <= firstgid));
    if (!isUsed) return;
    const tiles =
      source === undefined ? tilesOf(tilesets[at] as Part) : tilesBeside(source, options);
    for (const [id, properties] of tiles) declared.set(firstgid + id, properties);
  });
  return declared;
}

function tilesBeside(source: string, options: ReadOptions): [number, Properties][] {
  const path = printable(source.slice(-LONGEST_PATH));
  const file = options.sideFile?.(source);
  if (file === undefined || file === null) {
    note(options, "tileset-missing", { path });
    return [];
  }
  return inPart(say("tiled-tileset", { path }), () => {
    const content = decode(file);
    if (looksLikeXml(content)) {
      const root = rootOfXml(content);
      if (root.name === "tileset") return tilesOf(tilesetOfXml(root));
    } else {
      const tileset = parseJson(content);
      const isTileset = isRecord(tileset) && ("tiles" in tileset || "tilewidth" in tileset);
      if (isTileset && !("layers" in tileset)) return tilesOf(tileset);
    }
    throw invalid("file-is-no-tileset");
  });
}

/** Before 1.2, Tiled saved the tiles' properties apart, as an object by id. */
function tilesOf({ tiles, tileproperties }: Part): [number, Properties][] {
  const older = isRecord(tileproperties) ? Object.entries(tileproperties) : [];
  const list = Array.isArray(tiles)
    ? tiles
    : older.map(([id, properties]) => ({ id: Number(id), properties }));
  return voice
    .parse<{ id: number; properties?: unknown }[]>(TILES, list, "the-tiled-map", ["tiles"])
    .map(({ id, properties }) => [id, parseProperties(properties)]);
}
