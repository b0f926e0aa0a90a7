/** The levels of a file, one at a time, so that a pack of any length can be read. */

import type { Command } from "commander";
import type { Level } from "../../formats/level.ts";
import type { ReadOptions } from "../../formats/read/options.ts";
import { GRAVITIES } from "../../kernel/board/rules/gravity.ts";
import { oneOf } from "../../kernel/core/schema.ts";
import type { Phrase } from "../../library/error.ts";
import { addMarkFlags } from "../flags.ts";
import { checkFlag, phrase } from "../speech.ts";
import { blameInput, inputName, openInput, surroundingsOf } from "./document.ts";

export interface ReadFlags extends Omit<ReadOptions, "sideFile" | "onNote"> {
  /** Takes the notes, which otherwise go to standard error. */
  onNote?: (said: Phrase) => void;
}

export interface Entry {
  level: Level;
  /** The level's place in its file, from 0. Absent when it is the only one. */
  index?: number;
  /** What messages call the level: the file's name, and the index if there is one. */
  name: Phrase | string;
}

export const LEVEL_FILE_HELP =
  "JSON, JSON Lines, text, CSV, TSV, Excel or Tiled; - for standard input";

export function addReadFlags(command: Command): void {
  command
    .optionsGroup("A board's rules, in place of any in its file:")
    .option("--gravity <name>", `${GRAVITIES.join(", ")} (default: none)`, (text) =>
      checkFlag("--gravity", oneOf(GRAVITIES), text),
    )
    .option("--border", "let paths run round the outside of the grid (default)")
    .option("--no-border", "keep paths inside the grid");
  addMarkFlags(command.optionsGroup("Reading a grid:"));
}

export function readOptionsOf(path: string, flags: ReadFlags): ReadOptions {
  const { gravity, border, empty, wall, encoding } = flags;
  const { sideFile, onNote } = { ...surroundingsOf(path), ...flags };
  return { gravity, border, empty, wall, encoding, sideFile, onNote };
}

async function* eachLevel(path: string, flags: ReadFlags): AsyncGenerator<Level> {
  const { streamLevels } = await import("../../formats/read/stream.ts");
  try {
    yield* streamLevels(openInput(path), readOptionsOf(path, flags));
  } catch (error) {
    throw blameInput(error, path);
  }
}

/**
 * Holds the first level back until it is known whether another follows.
 *
 * @param levels The file's levels, if it has been read already.
 */
export async function* readEntries(
  path: string,
  flags: ReadFlags,
  levels?: Level[],
): AsyncGenerator<Entry> {
  const file = inputName(path);
  const numbered = (level: Level, index: number): Entry => ({
    level,
    index,
    name: phrase("level-in-file", { file, index }),
  });
  let first: Level | undefined;
  let count = 0;
  for await (const level of levels ?? eachLevel(path, flags)) {
    first ??= level;
    if (count === 1) yield numbered(first, 0);
    if (count > 0) yield numbered(level, count);
    count++;
  }
  if (first !== undefined && count === 1) yield { level: first, name: file };
}
