/** Tells a picture that Pathloom wrote from one that a designer has painted, which must stay. */
import { existsSync, readFileSync } from "node:fs";
import CRC32 from "crc-32";
import { chunk } from "../png/canvas.ts";
import { invalid } from "../speech.ts";

/** The chunk that ends every PNG. */
const END_BYTES = 12;

function sealOf(png: Uint8Array): Buffer {
  const sum = (CRC32.buf(png) >>> 0).toString(16).padStart(8, "0");
  return Buffer.concat(chunk("tEXt", Buffer.from(`Pathloom\0${sum}`)));
}

/** The picture with its own checksum inside, which no edit leaves true. */
export function sealed(png: Uint8Array): Buffer {
  return Buffer.concat([png.subarray(0, -END_BYTES), sealOf(png), png.subarray(-END_BYTES)]);
}

export function isUnedited(path: string): boolean {
  const png = readFileSync(path);
  const before = png.subarray(0, -END_BYTES - sealOf(png).length);
  return sealed(Buffer.concat([before, png.subarray(-END_BYTES)])).equals(png);
}

/** Nobody names a tileset as an output. One with no seal is safe to replace only with itself. */
export function refuseIfEdited(path: string, replacement: Uint8Array): void {
  if (!existsSync(path) || isUnedited(path) || sealed(readFileSync(path)).equals(replacement))
    return;
  throw invalid("tileset-edited", { path });
}
