import { MOST_FLOORS } from "../../core/limits.ts";
import type { Options } from "../../core/options.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { Bounds, fromBottom } from "../options/forms.ts";

/** One encounter, event or boss that a room's nodes may hold. */
export class Variant {
  readonly name: string;
  readonly weight: float;
  readonly floors: Bounds;

  constructor(name: string, options: Options, floors: int) {
    this.name = name;
    this.weight = options.number("weight");
    this.floors = new Bounds(
      options.has("minFloor") ? fromBottom(options.whole("minFloor"), floors) : 0,
      options.has("maxFloor") ? fromBottom(options.whole("maxFloor"), floors) : MOST_FLOORS,
    );
  }

  mayBeOn(floor: int): boolean {
    return this.weight > 0 && this.floors.holds(floor);
  }
}
