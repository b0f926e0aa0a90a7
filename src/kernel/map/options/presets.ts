/** Ready-made rules. Their floors and counts are written for 15 floors, and scale to any height. */
import type { Options } from "../../core/options.ts";
import { type int, quotient } from "../../prelude/numbers.ts";
import { asObject, type Dictionary, getEntry, setEntry, type Value } from "../../prelude/values.ts";

export const PRESET_NAMES: readonly string[] = ["standard", "balanced", "bare", "risky", "lively"];
export const USUAL_FLOORS: int = 15;
const BARE_FLOORS: int = 8;

/** A floor, as an option would number it, and the room that fills it. */
export interface FixedFloor {
  floor: int;
  room: string;
}

/** The room rules that a user's own merge into. */
export interface PresetRules {
  rooms: Dictionary<Value>;
  /** On a map so short that two coincide, the later one wins. */
  fixed: FixedFloor[];
  /** The rules of the whole map, as options. */
  mapRules: Dictionary<Value>;
}

export function presetFloors(options: Options): int {
  return options.text("preset") === "bare" ? BARE_FLOORS : options.whole("floors");
}

export function presetHasBoss(options: Options): boolean {
  return options.text("preset") !== "bare" && options.flag("boss");
}

/** Rooms that are given with no preset named are all the rules. */
export function presetRules(options: Options, floors: int): PresetRules {
  const rules = firstPresetRules(options, floors);
  const shop = getEntry(rules.rooms, "shop");
  if (shop !== undefined && options.text("preset") !== "standard") {
    spreadShops(asObject(shop), floors);
  }
  return rules;
}

/** The rules that a stored `map/1` was made to keep, which do not spread the shops. */
export function firstPresetRules(options: Options, floors: int): PresetRules {
  if (options.has("rooms") && !options.has("preset")) return plainRules({});
  const preset = options.text("preset");
  if (preset !== "bare") return dungeonRules(preset, floors);
  const monster: Dictionary<Value> = { weight: 1 };
  return plainRules({ monster });
}

/** `standard`, and the presets that add to it. */
function dungeonRules(preset: string, floors: int): PresetRules {
  const minFloor = quotient(5 * floors, USUAL_FLOORS);
  const elite: Dictionary<Value> = { weight: 16, minFloor, repeat: false };
  const event: Dictionary<Value> = { weight: 22 };
  const monster: Dictionary<Value> = { weight: 45 };
  const rest: Dictionary<Value> = { weight: 12, minFloor, repeat: false };
  const shop: Dictionary<Value> = { weight: 5, repeat: false };
  const treasure: Dictionary<Value> = { weight: 0 };
  if (preset === "balanced") setEntry(elite, "perRoute", scaledBounds(2, 3, floors));
  if (preset === "risky" || preset === "lively") {
    setEntry(elite, "perRoute", scaledBounds(1, 4, floors));
    const extremes = scaledBounds(4, 1, floors);
    const someRoute: Dictionary<Value> = { atLeast: extremes[0], atMost: extremes[1] };
    setEntry(elite, "someRoute", someRoute);
  }
  if (preset !== "standard") {
    setEntry(rest, "perRoute", scaledBounds(2, 4, floors));
    setEntry(shop, "perRoute", scaledBounds(1, 2, floors));
  }
  const mapRules: Dictionary<Value> = { distinctForks: true };
  if (preset === "lively") {
    setEntry(monster, "maxStreak", 3);
    setEntry(mapRules, "distinctBranches", true);
    setEntry(mapRules, "maxCorridor", 4);
  }
  const treasureFloor = Math.min(Math.round((8 * floors) / USUAL_FLOORS), floors - 2);
  return {
    rooms: { elite, event, monster, rest, shop, treasure },
    fixed: [
      { floor: treasureFloor, room: "treasure" },
      { floor: -1, room: "rest" },
      { floor: 0, room: "monster" },
    ],
    mapRules,
  };
}

/** Every route meets a shop once the player has had time to earn some gold. */
function spreadShops(shop: Dictionary<Value>, floors: int): void {
  const span = scaledBounds(6, 13, floors);
  const from = span[0];
  const to = Math.min(span[1], floors - 1);
  const perRouteIn: Dictionary<Value> = {};
  setEntry(perRouteIn, `${from}..${to}`, scaledBounds(1, 8, floors));
  setEntry(shop, "perFloor", [0, 2]);
  setEntry(shop, "perRouteIn", perRouteIn);
}

function plainRules(rooms: Dictionary<Value>): PresetRules {
  return { rooms, fixed: [], mapRules: {} };
}

/** A minimum rounds down and a maximum up, so that scaling never tightens a rule. */
function scaledBounds(least: int, most: int, floors: int): int[] {
  return [quotient(least * floors, USUAL_FLOORS), Math.ceil((most * floors) / USUAL_FLOORS)];
}
