/** Which characters a font file can draw, read from its `cmap` table without loading the rest. */
import { closeSync, openSync, readSync } from "node:fs";

type Read = (offset: number, length: number) => Buffer;
type Covers = (codePoint: number) => boolean;

/** Colour fonts keep bitmaps or layers, which resvg does not draw, and may have blank outlines. */
const COLOUR_TABLES = ["CBDT", "sbix", "COLR"];
const OUTLINE_TABLES = ["glyf", "CFF "];
const LONGEST_TABLE = 1 << 22;

/** The tables of a font, or of the first font of a collection. */
function tablesOf(read: Read): Map<string, () => Buffer> {
  const start = read(0, 4).toString("latin1") === "ttcf" ? read(12, 4).readUInt32BE() : 0;
  const records = read(start + 12, 16 * read(start + 4, 2).readUInt16BE());
  const tables = new Map<string, () => Buffer>();
  for (let at = 0; at < records.length; at += 16) {
    const length = Math.min(records.readUInt32BE(at + 12), LONGEST_TABLE);
    const tag = records.toString("latin1", at, at + 4);
    tables.set(tag, () => read(records.readUInt32BE(at + 8), length));
  }
  return tables;
}

/** Format 12: groups of consecutive characters. */
function groups(table: Buffer): Covers {
  const end = 16 + 12 * table.readUInt32BE(12);
  return (code) => {
    for (let at = 16; at < end; at += 12) {
      if (code <= table.readUInt32BE(at + 4)) return code >= table.readUInt32BE(at);
    }
    return false;
  };
}

/** Format 4: segments of the first plane, each with an optional list of glyphs that has gaps. */
function segments(table: Buffer): Covers {
  const width = table.readUInt16BE(6);
  return (code) => {
    for (let at = 14; at < 14 + width; at += 2) {
      if (code > table.readUInt16BE(at)) continue;
      const step = code - table.readUInt16BE(at + 2 + width);
      const listAt = at + 2 + 3 * width;
      const list = table.readUInt16BE(listAt);
      return step >= 0 && (list === 0 || table.readUInt16BE(listAt + list + 2 * step) !== 0);
    }
    return false;
  };
}

function unicodeMaps(cmap: Buffer): Covers[] {
  const maps: Covers[] = [];
  for (let at = 4; at < 4 + 8 * cmap.readUInt16BE(2); at += 8) {
    const [platform, encoding] = [cmap.readUInt16BE(at), cmap.readUInt16BE(at + 2)];
    if (platform !== 0 && !(platform === 3 && (encoding === 1 || encoding === 10))) continue;
    const table = cmap.subarray(cmap.readUInt32BE(at + 4));
    if (table.readUInt16BE() === 4) maps.push(segments(table));
    if (table.readUInt16BE() === 12) maps.push(groups(table));
  }
  return maps;
}

/** Those of `characters` that the font at `path` has outlines for. A damaged font has none. */
export function drawableBy(path: string, characters: readonly string[]): string[] {
  let descriptor: number | undefined;
  try {
    const opened = openSync(path, "r");
    descriptor = opened;
    const tables = tablesOf((offset, length) => {
      const bytes = Buffer.alloc(length);
      return bytes.subarray(0, readSync(opened, bytes, 0, length, offset));
    });
    const has = (tag: string): boolean => tables.has(tag);
    const cmap = tables.get("cmap");
    if (cmap === undefined || COLOUR_TABLES.some(has) || !OUTLINE_TABLES.some(has)) return [];
    const maps = unicodeMaps(cmap());
    return characters.filter((each) => maps.some((covers) => covers(each.codePointAt(0) ?? 0)));
  } catch {
    return [];
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
