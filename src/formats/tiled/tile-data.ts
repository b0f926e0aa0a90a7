/** The tiles of a Tiled layer, in every encoding that Tiled saves. */

import { decompressSync } from "fflate";
import { decompress as decompressZstd } from "fzstd";
import {
  either,
  listOf,
  oneOf,
  optional,
  recordOf,
  required,
  text,
  UNBOUNDED,
  whole,
} from "../../kernel/core/schema.ts";
import { checkGridSize, gridTooLarge } from "../read/refusal.ts";
import { invalid, voice } from "../voice.ts";
import { COUNT } from "./schema.ts";

/** The high bits of a tile's number say how it is flipped or turned. */
const TILE_NUMBER_BITS = 0x0fff_ffff;
const BYTES_PER_TILE = 4;
/** Twice what the largest board takes when it is not compressed at all. */
const LONGEST_BASE64 = 110_000;

interface Block {
  width: number;
  height: number;
  data?: number[] | string;
}

interface TileLayer extends Block {
  compression?: string;
  chunks?: (Block & { x: number; y: number })[];
}

const PLACE = /* @__PURE__ */ whole(-UNBOUNDED, UNBOUNDED);
const BLOCK = [
  required("width", COUNT, ""),
  required("height", COUNT, ""),
  optional("data", either([listOf(COUNT), text()], "tiles-or-base64"), ""),
];
const TILE_LAYER = /* @__PURE__ */ recordOf([
  ...BLOCK,
  optional("compression", oneOf(["", "zlib", "gzip", "zstd"]), ""),
  optional(
    "chunks",
    listOf(recordOf([...BLOCK, required("x", PLACE, ""), required("y", PLACE, "")])),
    "",
  ),
]);

export interface TileGrid {
  rows: number;
  cols: number;
  /** Where the first cell is in the map. */
  top: number;
  left: number;
  /** Tiled's global tile numbers, with 0 for no tile. */
  gids: number[];
}

export function tilesOf(given: unknown): TileGrid {
  const layer = voice.parse<TileLayer>(TILE_LAYER, given, "the-tiled-map");
  if (layer.chunks !== undefined) return joinChunks(layer);
  const gids = unpack(layer, layer.compression);
  return { rows: layer.height, cols: layer.width, top: 0, left: 0, gids };
}

function unpack({ data = [], width, height }: Block, compression = ""): number[] {
  checkGridSize(height, width);
  const gids = typeof data === "string" ? decodeTiles(data, compression, width * height) : data;
  if (gids.length === width * height) return gids.map((gid) => gid & TILE_NUMBER_BITS);
  throw invalid("wrong-tile-count", { rows: height, cols: width, count: gids.length });
}

function decodeTiles(base64: string, compression: string, tiles: number): number[] {
  if (base64.length > LONGEST_BASE64) throw gridTooLarge();
  try {
    const packed = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    // A buffer of fixed size, so that a small file cannot unpack into a huge one.
    const room = (count: number): Uint8Array => new Uint8Array(count * BYTES_PER_TILE);
    let bytes: Uint8Array = packed;
    if (compression === "zstd") bytes = decompressZstd(packed, room(tiles));
    else if (compression !== "") bytes = decompressSync(packed, { out: room(tiles + 1) });
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return Array.from({ length: bytes.length / BYTES_PER_TILE }, (_, at) =>
      view.getUint32(at * BYTES_PER_TILE, true),
    );
  } catch {
    throw invalid("broken-tile-layer");
  }
}

/** An infinite map has no edges, so the board is the smallest rectangle around its tiles. */
function joinChunks({ chunks = [], compression }: TileLayer): TileGrid {
  const tiles: { row: number; col: number; gid: number }[] = [];
  const box = { top: Infinity, left: Infinity, bottom: -Infinity, right: -Infinity };
  for (const chunk of chunks) {
    unpack(chunk, compression).forEach((gid, at) => {
      if (gid === 0) return;
      const row = chunk.y + Math.floor(at / chunk.width);
      const col = chunk.x + (at % chunk.width);
      tiles.push({ row, col, gid });
      box.top = Math.min(box.top, row);
      box.left = Math.min(box.left, col);
      box.bottom = Math.max(box.bottom, row + 1);
      box.right = Math.max(box.right, col + 1);
    });
    checkGridSize(box.bottom - box.top, box.right - box.left);
  }
  const rows = Math.max(0, box.bottom - box.top);
  const cols = Math.max(0, box.right - box.left);
  const gids = new Array<number>(rows * cols).fill(0);
  for (const { row, col, gid } of tiles) gids[(row - box.top) * cols + col - box.left] = gid;
  return { rows, cols, top: box.top, left: box.left, gids };
}
