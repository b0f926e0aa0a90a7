import { BORDER_ENTRY, GRAVITY_ENTRY } from "../../kernel/board/options/table.ts";
import { anything, optional, optionsOf, text } from "../../kernel/core/schema.ts";
import type { Gravity } from "../../library/board/types.ts";
import { checkFunction, invalid, type Note, type NoteOptions, voice } from "../voice.ts";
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

const READ_OPTIONS = /* @__PURE__ */ optionsOf([
  GRAVITY_ENTRY,
  BORDER_ENTRY,
  optional("empty", text(), ""),
  optional("wall", text(), ""),
  optional("encoding", text(), ""),
  optional("sideFile", anything(), ""),
  optional("onNote", anything(), ""),
]);

/** The checked options for one file, in which each note is given once however many levels earn it. */
export function checkReadOptions(given: ReadOptions): ReadOptions {
  const options = voice.parse<ReadOptions>(READ_OPTIONS, given, "read-options");
  const { empty, wall, sideFile, onNote } = options;
  checkFunction("sideFile", sideFile);
  checkFunction("onNote", onNote);
  if (empty !== undefined && empty !== NO_MARK && empty === wall) {
    throw invalid("one-mark-for-both", { mark: empty });
  }
  const told = new Set<string>();
  const tellOnce = (note: Note): void => {
    if (told.has(note.message)) return;
    told.add(note.message);
    onNote?.(note);
  };
  return { ...options, onNote: onNote && tellOnce };
}
