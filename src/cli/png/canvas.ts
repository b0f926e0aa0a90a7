import { finished } from "node:stream/promises";
import { createDeflate, deflateRawSync, inflateRawSync } from "node:zlib";
import CRC32 from "crc-32";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
/** Eight bits a sample, in RGBA, with the one compression and filter method, not interlaced. */
const PIXEL_FORMAT = [8, 6, 0, 0, 0];
const CHANNELS = 4;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value >>> 0);
  return bytes;
}

export function chunk(type: string, data: Uint8Array): Buffer[] {
  const name = Buffer.from(type, "latin1");
  return [uint32(data.length), name, data as Buffer, uint32(CRC32.buf(data, CRC32.buf(name)))];
}

/** A part of one band, as wide as the strip that it came from. */
interface Block {
  left: number;
  width: number;
  packed: Uint8Array;
}

/** resvg's colours are premultiplied by their alpha, and a PNG's are not. */
function demultiply(pixels: Uint8Array): void {
  for (let at = 0; at < pixels.length; at += CHANNELS) {
    const alpha = pixels[at + 3];
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++) {
      pixels[channel] = Math.round((pixels[channel] * 255) / alpha);
    }
  }
}

/** A picture kept compressed, in bands of rows, so that its pixels are never in memory at once. */
export class Canvas {
  private readonly width: number;
  private readonly height: number;
  private readonly bandHeight: number;
  private readonly bands: Block[][];

  constructor(width: number, height: number, bandHeight: number) {
    this.width = width;
    this.height = height;
    this.bandHeight = bandHeight;
    this.bands = Array.from({ length: Math.ceil(height / bandHeight) }, () => []);
  }

  /** Takes a strip of resvg's pixels, whose `top` is the top of a band. */
  paste(pixels: Uint8Array, left: number, top: number, width: number): void {
    demultiply(pixels);
    const length = CHANNELS * width * this.bandHeight;
    for (let at = 0, band = top / this.bandHeight; at < pixels.length; at += length, band++) {
      const packed = deflateRawSync(pixels.subarray(at, at + length), { level: 1 });
      this.bands[band].push({ left, width, packed });
    }
  }

  async toPng(): Promise<Uint8Array> {
    const header = [uint32(this.width), uint32(this.height), Buffer.from(PIXEL_FORMAT)];
    const parts = [SIGNATURE, ...chunk("IHDR", Buffer.concat(header))];
    const deflate = createDeflate().on("data", (data) => parts.push(...chunk("IDAT", data)));
    for (const rows of this.scanlines()) await new Promise((taken) => deflate.write(rows, taken));
    await finished(deflate.end());
    return Buffer.concat([...parts, ...chunk("IEND", new Uint8Array())]);
  }

  /** Each band in turn, in one buffer. Every row follows a zero, which means "unfiltered". */
  private *scanlines(): Generator<Uint8Array> {
    const stride = 1 + CHANNELS * this.width;
    const rows = Buffer.alloc(stride * this.bandHeight);
    for (const [band, blocks] of this.bands.entries()) {
      const height = Math.min(this.bandHeight, this.height - band * this.bandHeight);
      for (const { left, width, packed } of blocks) {
        const length = CHANNELS * width;
        const pixels = inflateRawSync(packed, { chunkSize: length * height + 64 });
        for (let row = 0; row < height; row++) {
          pixels.copy(rows, row * stride + 1 + CHANNELS * left, row * length, (row + 1) * length);
        }
      }
      yield rows.subarray(0, stride * height);
    }
  }
}
