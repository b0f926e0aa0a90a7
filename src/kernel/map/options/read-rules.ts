/** Reads the rules of a map into a rulebook, in which the rooms are numbered for the algorithms. */
import { MOST_ROOM_TYPES } from "../../core/limits.ts";
import { Options } from "../../core/options.ts";
import { invalid, Refusal, tooLarge } from "../../core/refusal.ts";
import type { Entry } from "../../core/schema.ts";
import type { int } from "../../prelude/numbers.ts";
import { asFlag, fieldOf, getEntry, isFlag, isNull, type Value } from "../../prelude/values.ts";
import { BOSS } from "../records.ts";
import { type RoomOption, RuleSet } from "../rooms/rule.ts";
import {
  listMapOptions,
  listRoomOptions,
  mapRuleEntries,
  roomRuleEntries,
} from "../rooms/rule-list.ts";
import { NO_ROOM, Room, Rulebook } from "../rooms/rulebook.ts";
import { Placement } from "../rooms/rules/placement.ts";
import { readPools } from "../rooms/rules/pools.ts";
import { sortedNames } from "./key-order.ts";
import { mergeFixed } from "./merge-fixed.ts";
import { mergeRooms } from "./merge-rooms.ts";
import type { PresetRules } from "./presets.ts";
import { ROOM_OPTIONS } from "./table.ts";

const ROOM_RULES: readonly Entry[] = roomRuleEntries();
const MAP_RULES: readonly Entry[] = mapRuleEntries();

/** @param overrides Where they state a rule of the whole map, they win over `options`. */
export function readRuleSet(
  options: Options,
  overrides: Options,
  preset: PresetRules,
  floors: int,
): RuleSet | Refusal {
  const merged = mergeRooms(preset.rooms, options.value("rooms"));
  if (merged instanceof Refusal) return merged;
  const names: string[] = [];
  for (const name of sortedNames(merged)) {
    if (name !== BOSS) names.push(name);
  }
  if (names.length === 0) return invalid("no-rooms", {}, [["rooms"]]);
  if (names.length > MOST_ROOM_TYPES) {
    return tooLarge("too-many-rooms", { most: MOST_ROOM_TYPES, got: names.length }, [["rooms"]]);
  }

  const book = new Rulebook(floors, names, merged);
  const set = new RuleSet(book);
  set.rules.push(new Placement());
  const refusal =
    readPools(book, options.value("pools")) ??
    mergeFixed(book, preset.fixed, options.value("fixed")) ??
    readMapRules(set, options, overrides, preset);
  if (refusal !== undefined) return refusal;
  const readers = listRoomOptions();
  for (let index = 0; index < names.length; index++) {
    const room = readRoom(set, index, names[index], getEntry(merged, names[index]), readers);
    if (room instanceof Refusal) return room;
    book.rooms.push(room);
  }
  if (getEntry(merged, BOSS) === undefined) return set;
  const boss = readRoom(set, NO_ROOM, BOSS, getEntry(merged, BOSS), readers);
  if (boss instanceof Refusal) return boss;
  book.boss = boss;
  return set;
}

function readMapRules(
  set: RuleSet,
  options: Options,
  overrides: Options,
  preset: PresetRules,
): Refusal | undefined {
  const readers = listMapOptions();
  for (let at = 0; at < readers.length; at++) {
    const { name } = MAP_RULES[at];
    const source = overrides.has(name) ? overrides : options;
    const value = source.has(name) ? source.value(name) : getEntry(preset.mapRules, name);
    if (value === undefined || isNull(value) || (isFlag(value) && !asFlag(value))) continue;
    const refusal = readers[at].read(set, value);
    if (refusal !== undefined) return refusal;
  }
  return undefined;
}

function readRoom(
  set: RuleSet,
  index: int,
  name: string,
  stated: Value,
  readers: readonly RoomOption[],
): Room | Refusal {
  const room = new Room(index, name, new Options(ROOM_OPTIONS, stated), set.book.floors);
  const { minFloor, maxFloor } = room;
  if (minFloor > maxFloor) {
    const field = room.field("minFloor");
    const fields = [field, room.field("maxFloor")];
    return invalid("floors-reversed", { field, minFloor, maxFloor }, fields);
  }
  for (let at = 0; at < readers.length; at++) {
    const value = fieldOf(stated, ROOM_RULES[at].name);
    const refusal = value === undefined ? undefined : readers[at].read(set, room, value);
    if (refusal !== undefined) return refusal;
  }
  if (room.data.value !== undefined || room.variants.length > 0) set.book.isFurnished = true;
  return room;
}
