/** The levels of a file, one at a time, so that a pack of any length can be read. */
import { setImmediate } from "node:timers/promises";
import type { Command } from "commander";
import { GRAVITIES } from "../../board/gravity.ts";
import type { Gravity } from "../../board/types.ts";
import { oneOf, parse } from "../../core/schema.ts";
import type { Level } from "../../formats/level.ts";
import { LevelReader } from "../../formats/read/stream.ts";
import { blameInput, inputName, openInput } from "./document.ts";

export interface RuleFlags {
  gravity?: Gravity;
  border?: boolean;
}

export interface Entry {
  level: Level;
  /** The level's place in its file, from 0. Absent when it is the only one. */
  index?: number;
  /** What messages call the level: the file's name, and the index if there is one. */
  name: string;
}

export const LEVEL_FILE_HELP = "JSON, JSON Lines, text, CSV, TSV or Tiled; - for standard input";

export function addRuleFlags(command: Command): void {
  command
    .optionsGroup("A board's rules, in place of any in its file:")
    .option("--gravity <name>", `${GRAVITIES.join(", ")} (default: none)`, (text) =>
      parse(oneOf(GRAVITIES), text, "--gravity"),
    )
    .option("--border", "let paths run round the outside of the grid (default)")
    .option("--no-border", "keep paths inside the grid");
}

async function* eachLevel(path: string, { gravity, border }: RuleFlags): AsyncGenerator<Level> {
  try {
    const reader = new LevelReader({ gravity, border });
    for await (const chunk of openInput(path)) yield* reader.push(chunk);
    yield* reader.end();
  } catch (error) {
    throw blameInput(error, inputName(path));
  }
}

/** Holds the first level back until it is known whether another follows. */
export async function* readEntries(path: string, rules: RuleFlags): AsyncGenerator<Entry> {
  const file = inputName(path);
  const numbered = (level: Level, index: number): Entry => ({
    level,
    index,
    name: `${file}, level ${index}`,
  });
  let first: Level | undefined;
  let count = 0;
  for await (const level of eachLevel(path, rules)) {
    first ??= level;
    if (count === 1) yield numbered(first, 0);
    if (count > 0) yield numbered(level, count);
    count++;
    // Lets Ctrl-C have its turn.
    await setImmediate();
  }
  if (first !== undefined && count === 1) yield { level: first, name: file };
}
