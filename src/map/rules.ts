/** Merges the room options into their preset, and numbers the rooms for the algorithms. */
import { type FieldPath, PathloomError } from "../core/error.ts";
import { LIMITS } from "../core/limits.ts";
import { showField } from "../core/schema.ts";
import { plural, show, suggest } from "../core/wording.ts";
import { type Dictionary, getEntry, setEntry } from "./dictionary.ts";
import { PRESETS, type PresetRules } from "./presets.ts";
import { checkOrder } from "./shape.ts";
import type { Bounds, MapOptions, RoomOptions } from "./types.ts";

export const BOSS = "boss";

/** In `RoomRules.fixed`, a floor that is not fixed. */
export const FREE = -1;

/** One room's rules, with its floors counted from the bottom. */
export interface Room {
  name: string;
  weight: number;
  minFloor: number;
  maxFloor: number;
  repeat: boolean;
  total: Bounds | undefined;
  perRoute: Bounds | undefined;
  maxGap: number | undefined;
}

export interface RoomRules {
  /** In order of name, without the boss. Elsewhere a room is its index here. */
  rooms: Room[];
  /** Each floor's room, or `FREE`. */
  fixed: number[];
  distinctForks: boolean;
  /** The same rules as options that need no preset. */
  recorded: { rooms: Dictionary<RoomOptions>; fixed: Dictionary<string> };
}

const ROOM_FIELDS: readonly (keyof RoomOptions)[] = [
  "weight",
  "minFloor",
  "maxFloor",
  "repeat",
  "total",
  "perRoute",
  "maxGap",
  "label",
  "color",
  "icon",
];

export function resolveRules(options: MapOptions, floors: number): RoomRules {
  const preset: PresetRules =
    options.preset === undefined && options.rooms !== undefined
      ? { rooms: {}, fixed: [], distinctForks: false }
      : PRESETS[options.preset ?? "standard"].rules(floors);
  const merged = options.rooms === undefined ? preset.rooms : mergeRooms(preset, options.rooms);
  const names = Object.keys(merged)
    .filter((name) => name !== BOSS)
    .sort();
  checkRoomCount(names.length);
  const recorded: RoomRules["recorded"] = { rooms: merged, fixed: {} };
  const fixed: number[] = new Array(floors).fill(FREE);
  mergeFixed(preset, options.fixed ?? {}, names, floors).forEach((entry, floor) => {
    fixed[floor] = names.indexOf(entry[1]);
    recorded.fixed[entry[0]] = entry[1];
  });
  return {
    rooms: names.map((name) => resolveRoom(name, merged[name], floors)),
    fixed,
    distinctForks: options.distinctForks ?? preset.distinctForks,
    recorded,
  };
}

/** Whether the room has a rule that looks further than a node's neighbours. */
export function hasCountRule({ total, perRoute, maxGap }: Room): boolean {
  return total !== undefined || perRoute !== undefined || maxGap !== undefined;
}

/** The option that holds one of a room's rules. */
export function roomField(room: Room, rule: keyof RoomOptions): FieldPath {
  return ["rooms", room.name, rule];
}

/** The option that fixes `floor`, under the key that the user or the preset wrote. */
export function fixedField({ fixed, recorded }: RoomRules, floor: number): FieldPath {
  return ["fixed", String(floor in recorded.fixed ? floor : floor - fixed.length)];
}

function invalid(field: FieldPath, fault: string): PathloomError {
  return new PathloomError("invalid-input", `${showField(field)} ${fault}`, [field]);
}

function mergeRooms(
  preset: PresetRules,
  given: Readonly<Dictionary<RoomOptions | null>>,
): Dictionary<RoomOptions> {
  const presetNames = Object.keys(preset.rooms);
  const merged: Dictionary<RoomOptions> = {};
  for (const name of presetNames.concat(Object.keys(given)).sort()) {
    const base = getEntry(preset.rooms, name);
    const own = getEntry(given, name);
    if (own !== null) setEntry(merged, name, mergeRoom(name, base ?? {}, own ?? {}));
    else if (base === undefined && name !== BOSS && presetNames.length > 0) {
      throw invalid(
        ["rooms", name],
        `removes no room of the preset: ${suggest(name, presetNames)}`,
      );
    }
  }
  return merged;
}

function mergeRoom(name: string, base: RoomOptions, own: RoomOptions): RoomOptions {
  const room: Dictionary<unknown> = name === BOSS ? {} : { weight: 1 };
  for (const key of ROOM_FIELDS) {
    const value = own[key] === undefined ? base[key] : own[key];
    if (value === undefined || value === null) continue;
    // The fields for drawing are the only ones that are text.
    if (name === BOSS && typeof value !== "string") {
      const fault = "is not allowed: the boss takes only a label, a color and an icon";
      throw invalid(["rooms", name, key], fault);
    }
    room[key] = value;
  }
  return room;
}

function checkRoomCount(count: number): void {
  if (count === 0) {
    throw invalid(["rooms"], "names no room to fill the map with: add one, or name a preset");
  }
  if (count > LIMITS.roomTypes) {
    const message = `rooms is past the limit: it must name at most ${LIMITS.roomTypes} room types, got ${count}`;
    throw new PathloomError("too-large", message, [["rooms"]]);
  }
}

function fromBottom(floor: number, floors: number): number {
  return floor < 0 ? floor + floors : floor;
}

function resolveRoom(name: string, given: RoomOptions, floors: number): Room {
  const room: Room = {
    name,
    weight: given.weight ?? 1,
    minFloor: fromBottom(given.minFloor ?? 0, floors),
    maxFloor: fromBottom(given.maxFloor ?? LIMITS.floors, floors),
    repeat: given.repeat ?? true,
    total: given.total ?? undefined,
    perRoute: given.perRoute ?? undefined,
    maxGap: given.maxGap ?? undefined,
  };
  if (room.total) checkOrder(room.total, roomField(room, "total"));
  if (room.perRoute) checkOrder(room.perRoute, roomField(room, "perRoute"));
  if (room.minFloor > room.maxFloor) {
    const fields = [roomField(room, "minFloor"), roomField(room, "maxFloor")];
    const message = `${showField(fields[0])} (floor ${room.minFloor}) is above its maxFloor (floor ${room.maxFloor}): lower the one or raise the other`;
    throw new PathloomError("invalid-input", message, fields);
  }
  return room;
}

/** A sparse list, by floor from the bottom, of each fixed floor's number as written and its room. */
function mergeFixed(
  preset: PresetRules,
  given: Readonly<Dictionary<string | null>>,
  names: readonly string[],
  floors: number,
): [number, string][] {
  const merged: [number, string][] = [];
  for (const entry of preset.fixed) {
    // A room that was removed takes its fixed floor with it.
    if (names.indexOf(entry[1]) >= 0) merged[fromBottom(entry[0], floors)] = entry;
  }
  for (const key of Object.keys(given).sort()) {
    const room = given[key];
    const floor = fromBottom(Number(key), floors);
    if (floor < 0 || floor >= floors) {
      const fault = `is not a floor of a map with ${plural(floors, "floor")}: use ${-floors} to ${floors - 1}, or raise floors`;
      throw invalid(["fixed", key], fault);
    }
    if (room !== null && names.indexOf(room) < 0) {
      throw invalid(
        ["fixed", key],
        `is ${show(room)}, which is not in rooms: ${suggest(room, names)}`,
      );
    }
    const twin = String(key === String(floor) ? floor - floors : floor);
    const twinRoom = given[twin];
    if (room && twinRoom && room !== twinRoom) {
      const message = `fixed floors ${key} and ${twin} are one floor, and cannot be both ${show(room)} and ${show(twinRoom)}: remove one`;
      throw new PathloomError("impossible", message, [
        ["fixed", key],
        ["fixed", twin],
      ]);
    }
    if (room !== null) merged[floor] = [Number(key), room];
    else if (!twinRoom) delete merged[floor];
  }
  return merged;
}
