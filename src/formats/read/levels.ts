import * as v from "valibot";
import { GRAVITIES } from "../../board/gravity.ts";
import { storedBoard } from "../../board/schema.ts";
import { oneOf, optionsObject, parse, trueOrFalse } from "../../core/schema.ts";
import { readGridBoards } from "../grid/read-board.ts";
import { isMap, type Level } from "../level.ts";
import { decode, type Source } from "./decode.ts";
import { levelsOfDocument } from "./documents.ts";
import { looksLikeJson, openBrackets, parseJson } from "./json.ts";
import type { ReadOptions } from "./options.ts";
import { inPart, unreadable } from "./refusal.ts";

export type { ReadOptions };

const optionsSchema = /* @__PURE__ */ optionsObject({
  gravity: v.optional(oneOf(GRAVITIES)),
  border: v.optional(trueOrFalse()),
  empty: v.optional(v.string()),
  wall: v.optional(v.string()),
  sideFile: v.optional(v.any()),
  onNote: v.optional(v.any()),
});

/**
 * Every level in a file: JSON, JSON Lines, text, CSV, TSV or Tiled, told apart by content.
 *
 * @example
 * const [board] = readLevels("猫,狗\n猫,狗", { gravity: "down" }); // board.names is ["猫", "狗"]
 */
export function readLevels(source: Source, options: ReadOptions = {}): Level[] {
  const rules = parse(optionsSchema, options, "read options");
  return levelsOfText(decode(source)).map((level) => withRules(level, rules));
}

/** As `readLevels`, for a file that must hold just one. */
export function readLevel(source: Source, options?: ReadOptions): Level {
  const levels = readLevels(source, options);
  if (levels.length === 1) return levels[0];
  throw unreadable(`it holds ${levels.length} levels, not one: split it, or use readLevels`);
}

/** Whether a file whose first line is this has one document a line. */
export function opensJsonLines(line: string): boolean {
  return /^\s*\{\s*"/.test(line) && line.trimEnd().endsWith("}") && openBrackets(line) === 0;
}

/** @param number The line's number in its file. */
export function levelsOfJsonLine(line: string, number: number): Level[] {
  if (line.trim() === "") return [];
  const value = parseJson(line, number);
  return number === 1
    ? levelsOfDocument(value)
    : inPart(`line ${number}`, () => levelsOfDocument(value));
}

/** What described a board under its old rules is left out. */
export function withRules(level: Level, rules: ReadOptions): Level {
  if (isMap(level)) return level;
  const { rows, cols, cells, names, stage } = level;
  const { gravity = level.gravity, border = level.border } = rules;
  if (gravity === level.gravity && border === level.border) return level;
  return storedBoard({ rows, cols, cells, names, stage, gravity, border });
}

export function refuseXml(text: string): void {
  if (!/^\s*<(\?xml|map |svg |!DOCTYPE)/i.test(text.slice(0, 256))) return;
  throw unreadable("it is XML: give the level's JSON, or in Tiled save it as a JSON map (.tmj)");
}

function levelsOfText(text: string): Level[] {
  refuseXml(text);
  if (text.startsWith("-- A Pathloom")) throw unreadable("it is Lua: give the level's JSON");
  if (!looksLikeJson(text)) return readGridBoards(text);
  if (!opensJsonLines(text.trimStart().split("\n", 1)[0])) return levelsOfDocument(parseJson(text));
  return text.split("\n").flatMap((line, at) => levelsOfJsonLine(line, at + 1));
}
