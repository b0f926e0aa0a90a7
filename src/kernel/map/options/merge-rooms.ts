/** Merges the option `rooms` into a preset's, and spells out its short forms. */
import { givenOr } from "../../core/options.ts";
import { invalid, Refusal } from "../../core/refusal.ts";
import { suggest } from "../../core/suggest.ts";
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
import { spellOutVariants } from "../rooms/variant.ts";
import { inKeyOrder, sortedNames } from "./key-order.ts";
import { ROOM_OPTIONS } from "./table.ts";

const BOSS_OPTIONS: readonly string[] = ["variants", "data", "label", "color", "icon"];
/** One number for these is recorded as `[least, most]`. */
const COUNT_OPTIONS: readonly string[] = ["total", "perRoute", "perFloor"];

export function mergeRooms(preset: Dictionary<Value>, given: Value): Dictionary<Value> | Refusal {
  if (given === undefined) return preset;
  const presetNames = sortedNames(preset);
  const names = presetNames.concat(namesOf(asObject(given)));
  sortTexts(names);
  const merged: Dictionary<Value> = {};
  const none: Dictionary<Value> = {};
  for (const name of names) {
    const base = getEntry(preset, name);
    const own = getEntry(asObject(given), name);
    if (!isNull(own)) {
      const room = mergeRoom(name, givenOr(base, none), givenOr(own, none));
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
    if (entry.name === "variants") {
      const variants = spellOutVariants(value, ["rooms", name, entry.name]);
      if (variants instanceof Refusal) return variants;
      value = variants;
    }
    setEntry(room, entry.name, inKeyOrder(value));
  }
  return room;
}
