/** What a rules file comes to on top of its preset, even while the library refuses the whole. */
import { generateMap, type MapOptions, type RecordedMapOptions } from "../../src/index.ts";
import { type Edit, type Fields, isFields, valueAt } from "../state/fields.ts";

export const BOSS = "boss";

const NO_PRESET: RecordedMapOptions = { boss: true, distinctForks: false, floors: 15 };

/** A file that names its own rooms has no preset unless it says so. */
export function presetOf({ preset, rooms }: Fields): unknown {
  return preset ?? (rooms === undefined ? "standard" : undefined);
}

export function floorsOf({ floors, widths }: Fields): unknown {
  return floors ?? (Array.isArray(widths) ? widths.length : undefined);
}

/** A preset's rules at some height, as a small map records them. */
export function presetRules(preset: unknown, floors?: unknown): RecordedMapOptions {
  try {
    // One route is the quickest to make, but it offers no choice, which some presets promise.
    const width = preset === "risky" || preset === "lively" ? undefined : 1;
    const options = { seed: 0, preset, floors, width } as MapOptions;
    const recorded = generateMap(options).options;
    return preset === undefined ? { ...NO_PRESET, floors: recorded.floors } : recorded;
  } catch {
    // The level's own refusal explains a bad height or preset.
    return floors === undefined ? NO_PRESET : presetRules(preset);
  }
}

function groupOf(values: Fields, name: "rooms" | "fixed"): Fields {
  const group = values[name];
  return isFields(group) ? group : {};
}

export function roomsInForce(values: Fields, base: RecordedMapOptions): string[] {
  const merged: Fields = { ...base.rooms, ...groupOf(values, "rooms") };
  return Object.keys(merged).filter((name) => merged[name] !== null && name !== BOSS);
}

export function removedRooms(values: Fields): string[] {
  const rooms = groupOf(values, "rooms");
  return Object.keys(rooms).filter((name) => rooms[name] === null);
}

/** Naming rooms would drop the default preset, so the file is made to name it first. */
export function keepPreset({ preset, rooms }: Fields): Edit[] {
  return (preset ?? rooms) === undefined ? [[["preset"], "standard"]] : [];
}

/** A file may not remove a room that its preset lacks, so such removals go with the old preset. */
export function choosePreset(values: Fields, preset: unknown): Edit[] {
  const base = presetRules(preset);
  const idle = removedRooms(values).filter((name) => !valueAt(base, ["rooms", name]));
  return [[["preset"], preset], ...idle.map((name): Edit => [["rooms", name], undefined])];
}

/** A floor has two numbers: one from the bottom, and a negative one from the top. */
export function floorOf(key: string, { floors = 0 }: RecordedMapOptions): number {
  return Number(key) < 0 ? Number(key) + floors : Number(key);
}

/** Each fixed floor's key and room, from the bottom up. */
export function fixedInForce(values: Fields, base: RecordedMapOptions): [string, unknown][] {
  const rooms = roomsInForce(values, base);
  const own = Object.entries(groupOf(values, "fixed"));
  const spokenFor = own.map(([key]) => floorOf(key, base));
  // A room that is removed takes its preset's floor with it.
  const inherited = Object.entries(base.fixed ?? {}).filter(
    ([key, room]) => rooms.includes(String(room)) && !spokenFor.includes(floorOf(key, base)),
  );
  // Freeing a floor that the map lacks is a fault, which needs a field to be mended in.
  const isOutside = (floor: number): boolean => !(floor >= 0 && floor < (base.floors ?? 0));
  return [
    ...inherited,
    ...own.filter(([key, room]) => room !== null || isOutside(floorOf(key, base))),
  ].sort(([a], [b]) => floorOf(a, base) - floorOf(b, base));
}

/** Only `null` frees a floor that the preset fixes, under either of its numbers. */
export function freeFloor(key: string, base: RecordedMapOptions): Edit {
  const isPresets = Object.keys(base.fixed ?? {}).some(
    (other) => floorOf(other, base) === floorOf(key, base),
  );
  return [["fixed", key], isPresets ? null : undefined];
}
