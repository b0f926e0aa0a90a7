import { createDeflate } from "node:zlib";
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

function chunk(type: string, data: Uint8Array): Buffer[] {
  const name = Buffer.from(type, "latin1");
  return [uint32(data.length), name, data as Buffer, uint32(CRC32.buf(data, CRC32.buf(name)))];
}

/** Pixels, laid out as a PNG compresses them: each row follows a zero, which means "unfiltered". */
export class Canvas {
  private readonly width: number;
  private readonly height: number;
  private readonly stride: number;
  private readonly rows: Uint8Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.stride = 1 + CHANNELS * width;
    this.rows = new Uint8Array(this.stride * height);
  }

  /** Copies in a block of pixels whose colours are premultiplied by their alpha, as resvg's are. */
  paste(pixels: Uint8Array, left: number, top: number, width: number): void {
    for (let at = 0; at < pixels.length; at += CHANNELS) {
      const alpha = pixels[at + 3];
      if (alpha === 0 || alpha === 255) continue;
      for (let channel = at; channel < at + 3; channel++) {
        pixels[channel] = Math.round((pixels[channel] * 255) / alpha);
      }
    }
    const length = CHANNELS * width;
    for (let row = 0; row * length < pixels.length; row++) {
      const start = (top + row) * this.stride + 1 + CHANNELS * left;
      this.rows.set(pixels.subarray(row * length, (row + 1) * length), start);
    }
  }

  async toPng(): Promise<Uint8Array> {
    const header = [uint32(this.width), uint32(this.height), Buffer.from(PIXEL_FORMAT)];
    const parts = [SIGNATURE, ...chunk("IHDR", Buffer.concat(header))];
    const deflate = createDeflate({ chunkSize: 1 << 18 }).end(this.rows);
    for await (const data of deflate) parts.push(...chunk("IDAT", data));
    return Buffer.concat([...parts, ...chunk("IEND", new Uint8Array())]);
  }
}
