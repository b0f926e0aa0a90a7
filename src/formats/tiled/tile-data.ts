/** The tiles of a Tiled layer, in every encoding that Tiled saves. */
import { decompressSync } from "fflate";
import { decompress as decompressZstd } from "fzstd";
import { either, listOf, oneOf, optional, required, text } from "../../kernel/core/schema.ts";
import { spanOf } from "../grid/rows.ts";
import { checkGridSize, gridTooLarge } from "../read/refusal.ts";
import { invalid } from "../voice.ts";
import type { Part } from "./document.ts";
import { COUNT, optionals, PLACE, parseList } from "./schema.ts";

/** Twice what the largest board takes when it is not compressed at all. */
const LONGEST_BASE64 = 110_000;

interface Block extends Record<"width" | "height", number>, Partial<Record<"x" | "y", number>> {
  data?: number[] | string;
  compression?: string;
}

const BLOCK = [
  ...["width", "height"].map((name) => required(name, COUNT, "")),
  ...optionals(PLACE, "x", "y"),
  optional("data", either([listOf(COUNT), text()], "tiles-or-base64"), ""),
  optional("compression", oneOf(["", "zlib", "gzip", "zstd"]), ""),
];

export interface Tile {
  row: number;
  col: number;
  /** Its number in the map. */
  gid: number;
  /** Three bits: flipped across, down, and over the diagonal. */
  flips: number;
}

/** Some tiles, and the cells that make their board. */
export interface TileGrid extends Record<"top" | "left" | "rows" | "cols", number> {
  tiles: Tile[];
}

export function tilesOf(given: Part): TileGrid {
  const [layer] = parseList<Block>(BLOCK, [given], "layers");
  if (given.chunks === undefined) {
    const tiles = unpack({ ...layer, x: 0, y: 0 }, layer.compression);
    return { top: 0, left: 0, rows: layer.height, cols: layer.width, tiles };
  }
  // An infinite map has no edges, so the board is the smallest rectangle around its tiles.
  const tiles: Tile[] = [];
  for (const chunk of parseList<Block>(BLOCK, given.chunks, "chunks")) {
    checkGridSize(Math.sqrt(tiles.push(...unpack(chunk, layer.compression))));
  }
  const [top, rows] = spanOf(tiles.map(({ row }) => row));
  const [left, cols] = spanOf(tiles.map(({ col }) => col));
  checkGridSize(rows, cols);
  return { top, left, rows, cols, tiles };
}

function unpack({ data = [], x = 0, y = 0, width, height }: Block, compression = ""): Tile[] {
  checkGridSize(height, width);
  const values = typeof data === "string" ? decodeTiles(data, compression, width * height) : data;
  if (values.length !== width * height) {
    throw invalid("wrong-tile-count", { rows: height, cols: width, count: values.length });
  }
  return values.flatMap((value, at) => {
    const [row, col, gid] = [y + Math.floor(at / width), x + (at % width), value & 0x0fff_ffff];
    return gid === 0 ? [] : { row, col, gid, flips: value >>> 29 };
  });
}

function decodeTiles(base64: string, compression: string, tiles: number): number[] {
  if (base64.length > LONGEST_BASE64) throw gridTooLarge();
  try {
    let bytes: Uint8Array = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    // A buffer of fixed size, four bytes a tile, so that a small file cannot unpack into a huge one.
    if (compression === "zstd") bytes = decompressZstd(bytes, new Uint8Array(4 * tiles));
    else if (compression) bytes = decompressSync(bytes, { out: new Uint8Array(4 * tiles + 4) });
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return Array.from({ length: bytes.length / 4 }, (_, at) => view.getUint32(4 * at, true));
  } catch {
    throw invalid("broken-tile-layer");
  }
}
