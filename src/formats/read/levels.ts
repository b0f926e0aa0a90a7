import { without } from "../fields.ts";
import { readGridBoards } from "../grid/read-board.ts";
import { isMap, type Level, withoutOutdated } from "../level.ts";
import { obstacleNames } from "../obstacles.ts";
import { invalid, note, say } from "../voice.ts";
import { type Content, readContent } from "./content.ts";
import type { Source } from "./decode.ts";
import { levelsOfDocument } from "./documents.ts";
import { parseJson } from "./json.ts";
import { checkReadOptions, type ReadOptions } from "./options.ts";
import { inPart, onLine } from "./refusal.ts";
import { sheetText } from "./sheet-grid.ts";
import { typedLevel } from "./typed-level.ts";

/**
 * Every level in a file: JSON, JSON Lines, text, CSV, TSV, Excel or Tiled, told apart by content.
 *
 * @example
 * const [board] = readLevels("猫,狗\n猫,狗", { gravity: "down" }); // board.names is ["猫", "狗"]
 */
export function readLevels(source: Source, options: ReadOptions = {}): Level[] {
  const checked = checkReadOptions(options);
  return readContent(source, checked, levelsOfContent).map((level) => withRules(level, checked));
}

/** As `readLevels`, for a file that must hold just one. */
export function readLevel(source: Source, options?: ReadOptions): Level {
  return onlyLevel(readLevels(source, options));
}

export function onlyLevel(levels: readonly Level[]): Level {
  if (levels.length === 1) return levels[0];
  throw invalid("several-levels", { count: levels.length });
}

export function levelsOfContent(content: Content, options: ReadOptions): Level[] {
  if (content.type === "settings") throw invalid("file-is-settings");
  if (content.type === "grid") return readGridBoards(content.text, options, content.separator);
  if (content.type === "document") return levelsOfDocument(content.value, options);
  if (content.type !== "sheets") {
    return content.text.split("\n").flatMap((line, at) => levelsOfJsonLine(line, at + 1, options));
  }
  return content.sheets.flatMap((sheet, _, { length }) => {
    const read = (): Level[] => readGridBoards(sheetText(sheet, options), options, ",");
    return length === 1 ? read() : inPart(say("file-sheet", { name: sheet.name }), read);
  });
}

/** @param number The line's number in its file. */
export function levelsOfJsonLine(line: string, number: number, options: ReadOptions): Level[] {
  if (line.trim() === "") return [];
  const value = parseJson(line, number);
  const read = (): Level[] => levelsOfDocument(value, options);
  return number === 1 ? read() : inPart(onLine(number), read);
}

/** What described a board under its old rules is left out. */
export function withRules(level: Level, rules: ReadOptions): Level {
  if (isMap(level)) return level;
  const { gravity = level.gravity, border = level.border } = rules;
  const replaced = obstacleNames(level).filter((name) => rules.gravity && /^gravity/.test(name));
  if (replaced.length === 0 && gravity === level.gravity && border === level.border) return level;
  for (const field of replaced) note(rules, "sequence-replaced", { gravity, field });
  return typedLevel({ ...without(withoutOutdated(level), replaced), gravity, border });
}
