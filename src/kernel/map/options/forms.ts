/** The forms that several options share, and how each is read once it has been checked. */
import { glimpse } from "../../core/glimpse.ts";
import { MOST_FLOOR_WIDTH, MOST_FLOORS } from "../../core/limits.ts";
import type { Options } from "../../core/options.ts";
import { invalid, type Refusal, say } from "../../core/refusal.ts";
import {
  either,
  limited,
  listOf,
  nullable,
  numberBetween,
  numeral,
  type Schema,
  sized,
  text,
  UNBOUNDED,
  whole,
  worded,
} from "../../core/schema.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { unitsOf } from "../../prelude/text.ts";
import { asFloat, asInt, asList, isList, type Value } from "../../prelude/values.ts";
import { Bounds } from "../bounds.ts";

const LONGEST_NAME: int = 100;
const MOST_WEIGHT: float = 1e9;
const MINUS: int = 0x2d;
const ZERO: int = 0x30;

export function roomNameForm(): Schema {
  return worded(sized(text(), 1, LONGEST_NAME), "a-room-name");
}

export function variantNameForm(): Schema {
  return worded(sized(text(), 1, LONGEST_NAME), "a-variant-name");
}

export function weightForm(): Schema {
  return numberBetween(0, MOST_WEIGHT);
}

export function floorForm(): Schema {
  return whole(-MOST_FLOORS, MOST_FLOORS);
}

/** A name such as `"-1"`, which `readFloorKey` judges. */
export function floorKeyForm(): Schema {
  return worded(numeral(), "a-floor-number");
}

export function floorWidthForm(): Schema {
  return limited(whole(1, MOST_FLOOR_WIDTH));
}

/** One number, or `[least, most]`. */
export function rangeForm(each: Schema): Schema {
  return either([each, worded(sized(listOf(each), 2, 2), "least-and-most")], "whole-or-bounds");
}

export function countForm(): Schema {
  return rangeForm(whole(0, UNBOUNDED));
}

/** How many of a room there may be. `null` lifts a preset's rule. */
export function roomCountForm(): Schema {
  return nullable(countForm());
}

/** `[least, most]`, or one number that is both. */
export function boundsOf(checked: Value): Bounds {
  if (!isList(checked)) return new Bounds(asInt(checked), asInt(checked));
  const pair = asList(checked);
  return new Bounds(asInt(pair[0]), asInt(pair[1]));
}

/** Refuses `[3, 2]`, which a schema lets through because JSON Schema cannot state the order. */
export function refuseDisorder(checked: Value, field: string[]): Refusal | undefined {
  if (!isList(checked)) return undefined;
  const pair = asList(checked);
  if (asFloat(pair[0]) <= asFloat(pair[1])) return undefined;
  return invalid("bounds-reversed", { field, got: glimpse(checked) }, [field]);
}

export function readBounds(checked: Value, field: string[]): Bounds | Refusal {
  const disorder = refuseDisorder(checked, field);
  if (disorder !== undefined) return disorder;
  return boundsOf(checked);
}

/** A negative floor counts from the top. */
export function fromBottom(floor: int, floors: int): int {
  return floor < 0 ? floor + floors : floor;
}

/** `minFloor` and `maxFloor`, counted from the bottom. */
export function readFloorRange(options: Options, floors: int): Bounds {
  return new Bounds(
    options.has("minFloor") ? fromBottom(options.whole("minFloor"), floors) : 0,
    options.has("maxFloor") ? fromBottom(options.whole("maxFloor"), floors) : MOST_FLOORS,
  );
}

/** The number that a key spells in its one plain way. Any that no map could have stays too far. */
export function readFloorKey(key: string): int | undefined {
  const units = unitsOf(key);
  const first = units.length > 0 && units[0] === MINUS ? 1 : 0;
  if (first === units.length || (units[first] === ZERO && units.length > 1)) return undefined;
  let size = 0;
  for (let at = first; at < units.length; at++) {
    const digit = units[at] - ZERO;
    if (digit < 0 || digit > 9) return undefined;
    size = Math.min(10 * size + digit, MOST_FLOORS + 1);
  }
  return first === 0 ? size : -size;
}

/** Refuses the key that ends `field`, which is not the `wanted` kind of name. */
export function refuseKey(field: string[], wanted: string): Refusal {
  const got = glimpse(field[field.length - 1]);
  return invalid("must-be", { field, wanted: say(wanted, {}), got }, [field]);
}
