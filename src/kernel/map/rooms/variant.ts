/** One encounter, event or boss that a room's nodes may hold. */
import { glimpse } from "../../core/glimpse.ts";
import { Options } from "../../core/options.ts";
import { invalid, type Refusal } from "../../core/refusal.ts";
import { defaulted, flag, optional, optionsOf, ownData, type Schema } from "../../core/schema.ts";
import type { float, int } from "../../prelude/numbers.ts";
import {
  asList,
  asObject,
  asText,
  type Dictionary,
  getEntry,
  isList,
  isNumber,
  namesOf,
  setEntry,
  type Value,
} from "../../prelude/values.ts";
import type { Bounds } from "../bounds.ts";
import { floorForm, readFloorRange, weightForm } from "../options/forms.ts";
import { Stencil } from "../options/stencil.ts";
import { mergeData } from "./node-data.ts";

export const VARIANT_OPTIONS: Schema = optionsOf([
  defaulted("weight", weightForm(), 1, "relative odds among the room's variants"),
  optional("minFloor", floorForm(), "its lowest floor; a negative one counts from the top"),
  optional("maxFloor", floorForm(), "its highest floor; a negative one counts from the top"),
  defaulted("unique", flag(), false, "it is on at most one node of the map"),
  optional("data", ownData(), "the game's own, merged over the room's onto each of its nodes"),
]);

export class Variant {
  readonly name: string;
  readonly weight: float;
  readonly floors: Bounds;
  readonly isUnique: boolean;
  /** What its nodes carry: its own over its room's. */
  readonly data: Stencil;

  constructor(name: string, options: Options, floors: int, data: Value) {
    this.name = name;
    this.weight = options.number("weight");
    this.floors = readFloorRange(options, floors);
    this.isUnique = options.flag("unique");
    this.data = new Stencil("", data);
  }

  mayBeOn(floor: int): boolean {
    return this.weight > 0 && this.floors.holds(floor);
  }
}

/** @param within The keys that lead to the variant, of which the last is its name. */
export function readVariant(
  stated: Value,
  within: readonly string[],
  floors: int,
  roomData: Value,
): Variant | Refusal {
  const options = new Options(VARIANT_OPTIONS, stated);
  const data = mergeData(roomData, options.value("data"));
  const variant = new Variant(within[within.length - 1], options, floors, data);
  const minFloor = variant.floors.least;
  const maxFloor = variant.floors.most;
  if (minFloor <= maxFloor) return variant;
  const field = within.concat(["minFloor"]);
  return invalid("floors-reversed", { field, minFloor, maxFloor }, [field]);
}

/** The option `variants` in its long form, from a list of names, or with weights for options. */
export function spellOutVariants(option: Value, field: string[]): Dictionary<Value> | Refusal {
  const variants: Dictionary<Value> = {};
  if (isList(option)) {
    for (const name of asList(option)) {
      if (getEntry(variants, asText(name)) !== undefined) {
        return invalid("variant-twice", { field, variant: glimpse(name) }, [field]);
      }
      const plain: Dictionary<Value> = {};
      setEntry(variants, asText(name), plain);
    }
    return variants;
  }
  for (const name of namesOf(asObject(option))) {
    const stated = getEntry(asObject(option), name);
    const weighted: Dictionary<Value> = { weight: stated };
    if (isNumber(stated)) setEntry(variants, name, weighted);
    else setEntry(variants, name, stated);
  }
  return variants;
}
