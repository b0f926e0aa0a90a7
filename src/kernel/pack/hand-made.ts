/** The levels of a stage's `files`. */
import { readBoard } from "../board/options/stored.ts";
import { BORDER_ENTRY, GRAVITY_ENTRY } from "../board/options/table.ts";
import { solve } from "../board/solver/solve.ts";
import { rate } from "../board/tune/rate.ts";
import { check } from "../core/check.ts";
import { glimpse } from "../core/glimpse.ts";
import { gaveUp, impossible, invalid, Refusal, say } from "../core/refusal.ts";
import { anyData, anything, optionsOf, required, type Schema, text } from "../core/schema.ts";
import { checkMap } from "../map/check/check-map.ts";
import type { int } from "../prelude/numbers.ts";
import {
  asFlag,
  asObject,
  asText,
  type Dictionary,
  fieldOf,
  isFlag,
  isObject,
  isText,
  setEntry,
  type Value,
} from "../prelude/values.ts";
import { refuseData } from "./data.ts";
import { assignFields, copyWithout } from "./fields.ts";
import { refuseUnread } from "./options.ts";

const FILE_RATING_GAMES: int = 100;

/** What is true of a board only under the rules that it was made for. */
export const OUTDATED_FIELDS: readonly string[] = [
  "generator",
  "seed",
  "solution",
  "rating",
  "options",
];

/** A checked copy of an entry of a stage's `files`. */
export interface StageFile {
  name: string;
  level: Value;
}

/** All that a stage may say of boards that are already made. */
export function handMadeRules(): Schema {
  return optionsOf([GRAVITY_ENTRY, BORDER_ENTRY]);
}

export function readStageFile(entry: Value, field: string[]): StageFile | Refusal {
  if (isText(entry)) return refuseUnread(entry, field);
  const schema = optionsOf([required("file", text(), ""), required("level", anything(), "")]);
  const checked = check(schema, entry, "the-stage", field);
  if (checked instanceof Refusal) return checked;
  const level = check(anyData(), fieldOf(entry, "level"), "the-stage", field.concat(["level"]));
  if (level instanceof Refusal) return level;
  return { name: asText(fieldOf(entry, "file")), level: level.value };
}

export function isMapLevel(level: Value): boolean {
  const format = isObject(level) ? fieldOf(level, "format") : undefined;
  return isText(format) && asText(format) === "pathloom-map";
}

export function refuseMixedFiles(files: readonly StageFile[]): Refusal | undefined {
  for (const file of files) {
    if (isMapLevel(file.level) === isMapLevel(files[0].level)) continue;
    const details: Dictionary<Value> = { one: glimpse(files[0].name), other: glimpse(file.name) };
    return invalid("files-of-both-types", details, [["files"]]);
  }
  return undefined;
}

/** The fields that the kernel does not know are the game's own, and stay. */
function underRules(given: Value, rules: Value): Dictionary<Value> | Refusal {
  const checked = readBoard(given, []);
  if (checked instanceof Refusal) return checked;
  const whole = copyWithout(checked, []);
  assignFields(whole, given);
  assignFields(whole, checked);
  const gravity = fieldOf(rules, "gravity");
  const border = fieldOf(rules, "border");
  const replaced: string[] = [];
  if (gravity !== undefined && checked.gravitySequence !== undefined) {
    replaced.push("gravitySequence");
  }
  if (gravity !== undefined && checked.gravityMap !== undefined) replaced.push("gravityMap");
  const isOutdated =
    replaced.length > 0 ||
    (gravity !== undefined && asText(gravity) !== checked.gravity) ||
    (border !== undefined && asFlag(border) !== checked.border);
  const board = copyWithout(whole, isOutdated ? replaced.concat(OUTDATED_FIELDS) : replaced);
  assignFields(board, rules);
  const ruled = readBoard(board, []);
  if (ruled instanceof Refusal) return ruled;
  assignFields(board, ruled);
  return board;
}

/** Such a board was asked for as a plain shuffle, and never promised a win. */
function isPlainShuffle(board: Value): boolean {
  const options = fieldOf(board, "options");
  const solvable = options === undefined ? undefined : fieldOf(options, "solvable");
  return isFlag(solvable) && !asFlag(solvable);
}

function provedBoard(given: Value, rules: Value): Dictionary<Value> | Refusal {
  const board = underRules(given, rules);
  if (board instanceof Refusal || isPlainShuffle(board)) return board;
  const solved = solve(board, undefined);
  if (solved instanceof Refusal) return solved;
  if (solved.verdict === "undecided") return gaveUp("file-undecided", {}, []);
  if (solved.solution === undefined) {
    const cause = solved.flaw ?? say("every-order-loses", {});
    return impossible("file-unwinnable", { cause }, []);
  }
  setEntry<Value>(board, "solution", solved.solution);
  return board;
}

/** A level that is proved playable: a board with its solution, or a map that keeps its rules. */
export function provedLevel(level: Value, rules: Value): Dictionary<Value> | Refusal {
  const unfit = isObject(level) ? refuseData(fieldOf(level, "data")) : undefined;
  if (unfit !== undefined) return unfit;
  if (!isMapLevel(level)) return provedBoard(level, rules);
  const problems = checkMap(level, undefined);
  if (problems instanceof Refusal) return problems;
  if (problems.length > 0) return invalid("file-faulty", { cause: problems[0].phrase }, []);
  return asObject(level);
}

/** A copy for the pack, in which a board is rated as a generated one is. */
export function ratedCopy(proved: Value): Dictionary<Value> | Refusal {
  const copy = check(anyData(), proved, "the-stage", []);
  if (copy instanceof Refusal) return copy;
  const level = asObject(copy.value);
  if (isMapLevel(level)) return level;
  // A rating in the file may be older than an edit of its cells.
  const options: Dictionary<Value> = { player: "scanning", games: FILE_RATING_GAMES };
  const rating = rate(level, options);
  if (rating instanceof Refusal) return rating;
  setEntry<Value>(level, "rating", rating);
  return level;
}
