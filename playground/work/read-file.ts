/** Tells what one file is, and reads it for its tab. */

import {
  type FileKind,
  fileKind,
  type Level,
  type Note,
  OPTIONS,
  type ReadOptions,
  readCampaign,
  readLevels,
  readPartners,
  readRules,
  readShape,
  readText,
} from "../../src/formats/index.ts";
import { checkMap } from "../../src/index.ts";
import { attempt } from "../state/attempt.ts";
import { LONGEST_TEXT, type Tab } from "../state/desk.ts";
import { type Fields, isFields } from "../state/fields.ts";
import { PROJECT_FORMAT, type Project, parseProject } from "../state/project.ts";
import { generatorOf, playable } from "./level.ts";
import { type Refusal, toRefusal } from "./refusal.ts";

export type Contents =
  | { type: "level"; level: Level; count: number; problems: number }
  | { type: "shape"; drawing: string[] }
  | { type: "words"; couples: [string, string][] }
  | { type: "options"; options: Fields }
  | { type: "settings"; text: string };

export type Reading =
  | (Contents & { tab: Tab; notes: Note[] })
  /** With no `project`, it is damaged or of a later release. */
  | { type: "project"; project?: Project }
  /** With `text`, it can be mended on the page. */
  | { type: "refused"; refusal: Refusal; text?: string };

const RULE_NAMES = ["rooms", "fixed", ...OPTIONS.map.map(({ field }) => field[0])];
const BOARD_NAMES = ["$schema", "generator", ...OPTIONS.board.map(({ field }) => field[0])];
const ONLY_OF_BOARDS = OPTIONS.board
  .map(({ field }) => field[0])
  .filter((name) => !RULE_NAMES.includes(name));
const NAMES_A_RULE = new RegExp(`(^|[{,])\\s*["']?(${RULE_NAMES.join("|")})["']? *[:：]`, "m");
const IS_PROJECT = new RegExp(`"format"\\s*:\\s*"${PROJECT_FORMAT}"`);

/** Rules with a mistake are opened, to be mended. A file that names no rule is something else. */
function checkIsRules(text: string): void {
  const settings = attempt(() => readCampaign(text));
  const namesRule = settings
    ? RULE_NAMES.some((name) => name in settings)
    : NAMES_A_RULE.test(text);
  if (!namesRule) readRules(text);
}

/** A board's options, which `fileKind` takes for rules or, with `rows` and `cols`, for a level. */
function boardOptionsIn(bytes: Uint8Array, kind: FileKind): Fields | undefined {
  const settings: unknown = attempt(() => readCampaign(bytes));
  if (!isFields(settings)) return undefined;
  const names = Object.keys(settings);
  if (!names.some((name) => ONLY_OF_BOARDS.includes(name))) return undefined;
  if (kind !== "rules" && !names.every((name) => BOARD_NAMES.includes(name))) return undefined;
  // A stage's options are read as loosely as the command reads such a file.
  const { $schema: _schema, ...board } = settings;
  const [stage] = readCampaign(JSON.stringify({ stages: [{ board }] })).stages;
  return { ...stage.board };
}

function readAsItsKind(bytes: Uint8Array, sideFile: ReadOptions["sideFile"]): Reading {
  const notes: Note[] = [];
  const options = { sideFile, onNote: (note: Note): void => void notes.push(note) };
  const type = fileKind(bytes);
  const board = boardOptionsIn(bytes, type);
  if (board) return { type: "options", tab: "board", options: board, notes };
  if (type === "shape") return { type, tab: "board", drawing: readShape(bytes, options), notes };
  if (type === "level") {
    const levels = readLevels(bytes, options);
    const level = playable(levels[0]);
    const problems = level.format === "pathloom-map" ? checkMap(level).length : 0;
    return { type, tab: generatorOf(level), level, count: levels.length, problems, notes };
  }
  const text = readText(bytes);
  if (type === "rules") checkIsRules(text);
  return { type: "settings", tab: type === "rules" ? "map" : type, text, notes };
}

/** A board's tiles come in pairs, where most of a list's words stand once. */
function areMostlySingle(items: readonly unknown[]): boolean {
  const counts = new Map<unknown, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return 2 * Array.from(counts.values()).filter((count) => count === 1).length > counts.size;
}

function mayBeWords(reading: Reading, text = ""): boolean {
  if (/^\s*[{<]/.test(text)) return false;
  if (reading.type === "refused") {
    // A workbook has no text to judge by.
    return text === "" || areMostlySingle(text.match(/[\p{L}\p{N}]+/gu) ?? []);
  }
  if (reading.type !== "level" || reading.level.format !== "pathloom-board") return false;
  const { names, match, cells } = reading.level;
  return names !== undefined && !match && areMostlySingle(cells.filter((kind) => kind > 0));
}

function readAsWords(bytes: Uint8Array): Reading | undefined {
  const notes: Note[] = [];
  const couples = attempt(() => readPartners(bytes, { onNote: (note) => void notes.push(note) }));
  return couples && couples.length > 1
    ? { type: "words", tab: "board", couples, notes }
    : undefined;
}

export function readFile(bytes: Uint8Array, sideFile: ReadOptions["sideFile"]): Reading {
  const text = attempt(() => readText(bytes));
  if (text !== undefined && IS_PROJECT.test(text)) {
    return { type: "project", project: attempt(() => parseProject(JSON.parse(text))) };
  }
  let reading: Reading;
  try {
    reading = readAsItsKind(bytes, sideFile);
  } catch (error) {
    const isShort = text !== undefined && text.length <= LONGEST_TEXT;
    reading = { type: "refused", refusal: toRefusal(error), text: isShort ? text : undefined };
  }
  return (mayBeWords(reading, text) && readAsWords(bytes)) || reading;
}
