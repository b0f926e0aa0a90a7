import { BORDER_ENTRY, GRAVITY_ENTRY } from "../../kernel/board/options/table.ts";
import { anything, type Entry, optional, optionsOf, text } from "../../kernel/core/schema.ts";
import type { Gravity } from "../../library/board/types.ts";
import { invalid, type NoteOptions, voice } from "../voice.ts";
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
  /** The encoding of a text file, such as `"big5"`. Default: Unicode or GBK. */
  encoding?: string;
  /**
   * Gives a file that this one names, such as a Tiled tileset, or nothing if it cannot be had.
   * The path is as the file spells it, which is relative to that file as a rule.
   */
  sideFile?: (path: string) => Source | undefined;
}

export const NO_MARK = "none";

/** Any reader's checked options, under which a note is given once however many levels earn it. */
export function checkOptions<Options extends ReadOptions>(own: Entry[], given: Options): Options {
  const hooks = ["sideFile", "onNote"] as const;
  const schema = optionsOf([...own, ...hooks.map((name) => optional(name, anything(), ""))]);
  // `files.map(read)` passes an index.
  const wanted = typeof given === "number" ? {} : given;
  const options = voice.parse<Options>(schema, wanted, "read-options");
  for (const name of hooks) voice.checkFunction(name, options[name]);
  const told = new Set<string>();
  const tellOnce: ReadOptions["onNote"] = (note) => {
    if (!told.has(note.message)) options.onNote?.(note);
    told.add(note.message);
  };
  return { ...options, onNote: options.onNote && tellOnce };
}

export function checkReadOptions(given: ReadOptions): ReadOptions {
  const texts = ["empty", "wall", "encoding"].map((name) => optional(name, text(), ""));
  const options = checkOptions([GRAVITY_ENTRY, BORDER_ENTRY, ...texts], given);
  const { empty: mark = NO_MARK, wall } = options;
  if (mark !== NO_MARK && mark === wall) throw invalid("one-mark-for-both", { mark });
  return options;
}
