/** The levels of a stage's `files`. */

import { solve } from "../kernel/board/index.ts";
import { BORDER_ENTRY, GRAVITY_ENTRY } from "../kernel/board/options/table.ts";
import { glimpse } from "../kernel/core/glimpse.ts";
import { say } from "../kernel/core/refusal.ts";
import {
  anyData,
  anything,
  optionsOf,
  ownData,
  required,
  type Schema,
  text,
} from "../kernel/core/schema.ts";
import { checkMap } from "../kernel/map/index.ts";
import { type Board, rate } from "../library/board/index.ts";
import { parseBoard } from "../library/board/stored.ts";
import type { RouteMap } from "../library/map/types.ts";
import { type Fields, isFields } from "./fields.ts";
import { refuseUnread } from "./options.ts";
import { OUTDATED_FIELDS } from "./outdated.ts";
import type { LevelFile, PackStage } from "./types.ts";
import { voice } from "./voice.ts";

const GAMES = 100;

/** All that a stage may say of boards that are already made. */
export function handMadeRules(): Schema {
  return optionsOf([GRAVITY_ENTRY, BORDER_ENTRY]);
}

/** A copy of the entry at `position` of a stage's `files`. */
export function readLevelFile(entry: unknown, position: number): LevelFile {
  const field = ["files", `${position}`];
  if (typeof entry === "string") refuseUnread(entry, field);
  const schema = optionsOf([required("file", text(), ""), required("level", anything(), "")]);
  const { file, level } = voice.parse<LevelFile>(schema, entry, "the-stage", field);
  return { file, level: voice.parse(anyData(), level, "the-stage", field.concat("level")) };
}

function typeOfLevel({ level }: LevelFile): PackStage["type"] {
  return isFields(level) && (level as Fields).format === "pathloom-map" ? "map" : "board";
}

export function typeOfFiles(files: readonly LevelFile[]): PackStage["type"] {
  const type = typeOfLevel(files[0]);
  const other = files.find((each) => typeOfLevel(each) !== type);
  if (other === undefined) return type;
  const details = { one: glimpse(files[0].file), other: glimpse(other.file) };
  throw voice.error("invalid-input", "files-of-both-types", details, [["files"]]);
}

/** The fields that the kernel does not know are the game's own, and stay. */
function underRules(given: object, rules: Partial<Board>): Board {
  const checked = parseBoard(given);
  const board: Fields = { ...checked, ...given, ...checked };
  const { gravity = checked.gravity, border = checked.border } = rules;
  const endsSequence = rules.gravity !== undefined && checked.gravitySequence !== undefined;
  if (endsSequence) delete board.gravitySequence;
  if (endsSequence || gravity !== checked.gravity || border !== checked.border) {
    for (const name of OUTDATED_FIELDS) delete board[name];
  }
  Object.assign(board, { gravity, border });
  return Object.assign(board, parseBoard(board));
}

function provedBoard(board: Board): Board {
  // A plain shuffle was asked for, and never promised a win.
  if (board.options?.solvable === false) return board;
  const { verdict, solution, flaw } = voice.answer(solve(board, undefined));
  if (verdict === "undecided") throw voice.error("gave-up", "file-undecided");
  if (solution !== undefined) return Object.assign(board, { solution });
  throw voice.error("impossible", "file-unwinnable", {
    cause: flaw ?? say("every-order-fails", {}),
  });
}

/** A level that is proved playable: a board with its solution, or a map that keeps its rules. */
export function proveLevel(entry: LevelFile, rules: Partial<Board>): Board | RouteMap {
  const { level } = entry;
  const { data } = isFields(level) ? (level as Fields) : { data: undefined };
  if (data !== undefined) voice.parse(ownData(), data, "the-stage", ["data"]);
  if (typeOfLevel(entry) === "board") return provedBoard(underRules(level, rules));
  const [problem] = voice.answer(checkMap(level, undefined));
  if (problem === undefined) return level as RouteMap;
  throw voice.error("invalid-input", "file-faulty", { cause: problem.phrase });
}

/** A copy for the pack, in which a board is rated as generator 2 rates its own. */
export function ratedCopy(proved: Board | RouteMap): Board | RouteMap {
  const level = voice.parse<Board | RouteMap>(anyData(), proved, "the-stage");
  if (level.format === "pathloom-map") return level;
  // A rating in the file may be older than an edit of its cells.
  return Object.assign(level, { rating: rate(level, { player: "scanning", games: GAMES }) });
}
