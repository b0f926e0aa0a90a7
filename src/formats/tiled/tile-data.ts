/** The tiles of a Tiled layer, in every encoding that Tiled saves. */
import { decompressSync } from "fflate";
import { decompress as decompressZstd } from "fzstd";
import * as v from "valibot";
import { listOf, oneOf, storedObject, text, wholeNumber } from "../../core/schema.ts";
import { checkGridSize, gridTooLarge, unreadable } from "../read/refusal.ts";

/** The high bits of a tile's number say how it is flipped or turned. */
const TILE_NUMBER_BITS = 0x0fff_ffff;
const BYTES_PER_TILE = 4;
/** Twice what the largest board takes when it is not compressed at all. */
const LONGEST_BASE64 = 110_000;

const data = v.union([listOf(wholeNumber(0)), text()], "must be a list of tiles, or base64 text");
const size = { width: wholeNumber(0), height: wholeNumber(0) };
const place = wholeNumber(-Number.MAX_SAFE_INTEGER);

export const tileLayerSchema = storedObject({
  ...size,
  data: v.optional(data),
  compression: v.optional(oneOf(["", "zlib", "gzip", "zstd"])),
  chunks: v.optional(listOf(storedObject({ ...size, x: place, y: place, data }))),
});

type TileLayer = v.InferOutput<typeof tileLayerSchema>;

export interface TileGrid {
  rows: number;
  cols: number;
  /** Tiled's global tile numbers, with 0 for no tile. */
  gids: number[];
}

export function tilesOf(layer: TileLayer): TileGrid {
  if (layer.chunks !== undefined) return joinChunks(layer);
  return { rows: layer.height, cols: layer.width, gids: unpack(layer, layer.compression) };
}

function unpack(
  { data = [], width, height }: Omit<TileLayer, "chunks">,
  compression = "",
): number[] {
  checkGridSize(height, width);
  const gids = typeof data === "string" ? decodeTiles(data, compression, width * height) : data;
  if (gids.length === width * height) return gids.map((gid) => gid & TILE_NUMBER_BITS);
  throw unreadable(
    `its tile layer is ${height} × ${width}, but has ${gids.length} tiles: save it again`,
  );
}

function decodeTiles(base64: string, compression: string, tiles: number): number[] {
  if (base64.length > LONGEST_BASE64) throw gridTooLarge();
  try {
    const packed = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    // A buffer of the right size, so that a small file cannot unpack into a huge one.
    const out = new Uint8Array(tiles * BYTES_PER_TILE);
    let bytes: Uint8Array = packed;
    if (compression === "zstd") bytes = decompressZstd(packed, out);
    else if (compression !== "") bytes = decompressSync(packed, { out });
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return Array.from({ length: bytes.length / BYTES_PER_TILE }, (_, at) =>
      view.getUint32(at * BYTES_PER_TILE, true),
    );
  } catch {
    throw unreadable("its tile layer is damaged: save it again, with the layer format CSV");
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
  return { rows, cols, gids };
}
