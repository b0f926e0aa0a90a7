import type { Gravity } from "../../board/types.ts";
import type { NoteOptions } from "../voice.ts";
import type { Source } from "./decode.ts";

export interface ReadOptions extends NoteOptions {
  /** A board's rule, which replaces any that the file carries. */
  gravity?: Gravity;
  /** A board's rule, which replaces any that the file carries. */
  border?: boolean;
  /** What an empty cell of a grid says, in place of `.` and `0`; or `"none"`. */
  empty?: string;
  /** What a wall in a grid says, in place of `#` and `-1`; or `"none"`. */
  wall?: string;
  /**
   * Gives a file that this one names, such as a Tiled tileset, or nothing if it cannot be had.
   * The path is as the file spells it, which is relative to that file as a rule.
   */
  sideFile?: (path: string) => Source | undefined;
}
