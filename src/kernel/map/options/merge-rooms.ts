/** Merges the room options into their preset, and numbers the rooms for the algorithms. */

import { MOST_ROOM_TYPES } from "../../core/limits.ts";
import { Options } from "../../core/options.ts";
import { invalid, Refusal, tooLarge } from "../../core/refusal.ts";
import { suggest } from "../../core/suggest.ts";
import type { int } from "../../prelude/numbers.ts";
import { sortTexts } from "../../prelude/text.ts";
import {
  asObject,
  type Dictionary,
  fieldOf,
  getEntry,
  isNull,
  isNumber,
  namesOf,
  setEntry,
  type Value,
} from "../../prelude/values.ts";
import { BOSS } from "../records.ts";
import { readRoomRules } from "../rooms/rule-list.ts";
import { Room, Rulebook } from "../rooms/rulebook.ts";
import { readPools } from "../rooms/rules/pools.ts";
import { refuseDisorder } from "./forms.ts";
import { mergeFixed } from "./merge-fixed.ts";
import type { PresetRules } from "./presets.ts";
import { inKeyOrder } from "./spans.ts";
import { ROOM_OPTIONS } from "./table.ts";

const BOSS_OPTIONS: readonly string[] = ["variants", "label", "color", "icon"];
/** One number for these is recorded as `[least, most]`. */
const COUNT_OPTIONS: readonly string[] = ["total", "perRoute", "perFloor"];

export function readRulebook(
  options: Options,
  preset: PresetRules,
  floors: int,
): Rulebook | Refusal {
  const merged = mergeRooms(preset.rooms, options.value("rooms"));
  if (merged instanceof Refusal) return merged;
  const names: string[] = [];
  for (const name of namesOf(merged)) {
    if (name !== BOSS) names.push(name);
  }
  sortTexts(names);
  if (names.length === 0) return invalid("no-rooms", {}, [["rooms"]]);
  if (names.length > MOST_ROOM_TYPES) {
    return tooLarge("too-many-rooms", { most: MOST_ROOM_TYPES, got: names.length }, [["rooms"]]);
  }

  const book = new Rulebook(floors, names, merged);
  const isAsked = options.has("distinctForks") || !preset.isPlain;
  book.hasDistinctForks = isAsked && options.flag("distinctForks");
  const misfixed =
    readPools(book, options.value("pools")) ??
    mergeFixed(book, preset.fixed, options.value("fixed"));
  if (misfixed !== undefined) return misfixed;
  for (const name of names) {
    const room = new Room(name, new Options(ROOM_OPTIONS, getEntry(merged, name)), floors);
    const reversed = refuseReversed(room);
    if (reversed !== undefined) return reversed;
    book.rooms.push(room);
  }
  const boss = getEntry(merged, BOSS);
  if (boss !== undefined) book.boss = new Room(BOSS, new Options(ROOM_OPTIONS, boss), floors);
  const refusal = readRoomRules(book);
  if (refusal !== undefined) return refusal;
  return book;
}

function mergeRooms(preset: Dictionary<Value>, given: Value): Dictionary<Value> | Refusal {
  if (given === undefined) return preset;
  const presetNames = namesOf(preset);
  sortTexts(presetNames);
  const names = presetNames.concat(namesOf(asObject(given)));
  sortTexts(names);
  const merged: Dictionary<Value> = {};
  const none: Dictionary<Value> = {};
  for (const name of names) {
    const base = getEntry(preset, name);
    const own = getEntry(asObject(given), name);
    if (!isNull(own)) {
      const room = mergeRoom(name, base ?? none, own ?? none);
      if (room instanceof Refusal) return room;
      setEntry(merged, name, room);
    } else if (base === undefined && name !== BOSS && presetNames.length > 0) {
      const field = ["rooms", name];
      return invalid("removes-no-room", { field, advice: suggest(name, presetNames) }, [field]);
    }
  }
  return merged;
}

/** A room's own options replace the preset's, and `null` lifts one. */
function mergeRoom(name: string, base: Value, own: Value): Dictionary<Value> | Refusal {
  const room: Dictionary<Value> = {};
  for (const entry of ROOM_OPTIONS.entries) {
    let value = fieldOf(own, entry.name);
    if (value === undefined) value = fieldOf(base, entry.name);
    if (value === undefined && entry.name === "weight" && name !== BOSS) value = entry.fallback;
    if (value === undefined || isNull(value)) continue;
    if (name === BOSS && BOSS_OPTIONS.indexOf(entry.name) < 0) {
      const field = ["rooms", name, entry.name];
      return invalid("rule-for-boss", { field }, [field]);
    }
    if (isNumber(value) && COUNT_OPTIONS.indexOf(entry.name) >= 0) value = [value, value];
    setEntry(room, entry.name, inKeyOrder(value));
  }
  return room;
}

function refuseReversed(room: Room): Refusal | undefined {
  const { options, minFloor, maxFloor } = room;
  if (room.total !== undefined || room.perRoute !== undefined) {
    const disorder =
      refuseDisorder(options.value("total"), room.field("total")) ??
      refuseDisorder(options.value("perRoute"), room.field("perRoute"));
    if (disorder !== undefined) return disorder;
  }
  if (minFloor <= maxFloor) return undefined;
  const field = room.field("minFloor");
  return invalid("floors-reversed", { field, minFloor, maxFloor }, [field, room.field("maxFloor")]);
}
