import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import { draftPath } from "./drafts.ts";

export type Data = string | Uint8Array;

const PART_BYTES = 1 << 20;

/**
 * Holds a run's output in a file that has no name, so the system discards it however the process
 * ends. While levels are being made there is thus nothing to clean up, no signal is caught, and
 * Ctrl-C stops even the slowest level at once. The libraries for safe writes catch signals instead.
 */
export class Spool {
  private readonly descriptor: number;
  private position = 0;

  /** @param folder Where the output will go, so that a full or forbidden disk is met early. */
  constructor(folder: string) {
    let nearest = resolve(folder);
    while (!fs.existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
    const path = draftPath(nearest);
    this.descriptor = fs.openSync(path, "ax+");
    fs.unlinkSync(path);
  }

  append(data: Data): void {
    fs.writeFileSync(this.descriptor, data);
  }

  /** The next bytes, in the order that they came. Fewer than `length` means that none are left. */
  take(length: number): Uint8Array {
    const bytes = Buffer.allocUnsafe(length);
    let filled = 0;
    while (filled < length) {
      const count = fs.readSync(this.descriptor, bytes, filled, length - filled, this.position);
      if (count === 0) break;
      filled += count;
      this.position += count;
    }
    return bytes.subarray(0, filled);
  }

  /** All that is left, a part at a time. */
  *parts(): Generator<Uint8Array> {
    for (let part = this.take(PART_BYTES); part.length > 0; part = this.take(PART_BYTES))
      yield part;
  }

  close(): void {
    fs.closeSync(this.descriptor);
  }
}
