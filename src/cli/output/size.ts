import { MOST_BYTES, MOST_MEBIBYTES } from "../../formats/read/limits.ts";
import type { Phrase } from "../../library/error.ts";
import { phrase } from "../speech.ts";
import type { Data } from "./spool.ts";
import type { Target } from "./target.ts";

/** At least what joins a level to a list, the list's brackets included. */
const JOINT_BYTES = 4;

/** Notices when a list grows past what Pathloom itself reads. The writers watch single levels. */
export class Gauge {
  /** What to tell the user, once that has happened. */
  excess: Phrase | undefined;
  private readonly isReadWhole: boolean;
  private bytes = 0;

  constructor({ format, layout }: Target) {
    this.isReadWhole = layout === "list" && format !== "jsonl" && format !== "lua";
  }

  add(level: Data): void {
    if (!this.isReadWhole || this.excess !== undefined) return;
    this.bytes += Buffer.byteLength(level) + JOINT_BYTES;
    if (this.bytes > MOST_BYTES) this.excess = phrase("list-past-limit", { most: MOST_MEBIBYTES });
  }
}
