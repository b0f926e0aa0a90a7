import { Unzip, UnzipInflate } from "fflate";
import { PathloomError } from "../../library/error.ts";
import { invalid } from "../voice.ts";
import { joinBytes } from "./decode.ts";
import { MOST_BYTES, MOST_MEBIBYTES } from "./limits.ts";
import { pastLimit } from "./refusal.ts";

/** Deflate packs at most a thousand to one, so no step unpacks much more than 4 MB. */
const STEP_BYTES = 4096;

/** Unpacks files on request, up to a limit on all together. The sizes that they declare go unread. */
export class Archive {
  private readonly bytes: Uint8Array;
  private unpacked = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** The contents of a file, or nothing if the archive has none of that name. */
  file(path: string): Uint8Array | undefined {
    const parts: Uint8Array[] = [];
    let isWhole = false;
    const unzip = new Unzip((file) => {
      if (file.name.toLowerCase() !== path.toLowerCase()) return;
      file.ondata = (error, part, isLast) => {
        if (error !== null) throw error;
        this.count(part.length);
        parts.push(part);
        isWhole = isLast;
      };
      file.start();
    });
    unzip.register(UnzipInflate);
    try {
      for (let at = 0; at < this.bytes.length && !isWhole; at += STEP_BYTES) {
        unzip.push(this.bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= this.bytes.length);
      }
    } catch (error) {
      throw error instanceof PathloomError ? error : invalid("broken-workbook");
    }
    return isWhole ? joinBytes(parts) : undefined;
  }

  private count(bytes: number): void {
    this.unpacked += bytes;
    if (this.unpacked > MOST_BYTES) throw pastLimit("limit-unpacked", { most: MOST_MEBIBYTES });
  }
}
