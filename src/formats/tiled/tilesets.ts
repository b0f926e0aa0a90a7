/** What a map's tilesets, embedded or in files of their own, say of their tiles. */
import { optional, required, text } from "../../kernel/core/schema.ts";
import { isRecord } from "../fields.ts";
import type { ReadOptions } from "../read/options.ts";
import { note } from "../voice.ts";
import type { Part } from "./document.ts";
import { type Properties, parseProperties } from "./properties.ts";
import { COUNT, parseList } from "./schema.ts";
import { partBeside } from "./side-file.ts";

const ENTRY = [required("firstgid", COUNT, ""), optional("source", text(), "")];

/** The properties of tiles, by their number in the map. Only tilesets in use are asked for. */
export function tileProperties(
  tilesets: unknown,
  used: readonly number[],
  options: ReadOptions,
): Map<number, Properties> {
  const entries = parseList<{ firstgid: number; source?: string }>(ENTRY, tilesets, "tilesets");
  const declared = new Map<number, Properties>();
  entries.forEach(({ firstgid, source: path }, at) => {
    const next = entries[at + 1]?.firstgid ?? 0;
    if (!used.some((gid) => gid >= firstgid && (gid < next || next <= firstgid))) return;
    const tileset = path === undefined ? entries[at] : partBeside("tileset", path, options);
    if (tileset === undefined) note(options, "tileset-missing", { path });
    for (const { id, properties } of tilesOf(tileset ?? {})) {
      declared.set(firstgid + id, parseProperties(properties));
    }
  });
  return declared;
}

/** Before 1.2, Tiled saved the tiles' properties apart, as an object by id. */
function tilesOf({ tiles, tileproperties }: Part): { id: number; properties?: unknown }[] {
  const byId = isRecord(tileproperties) ? Object.entries(tileproperties) : [];
  const older = byId.map(([id, properties]) => ({ id: Number(id), properties }));
  return parseList([required("id", COUNT, "")], Array.isArray(tiles) ? tiles : older, "tiles");
}
