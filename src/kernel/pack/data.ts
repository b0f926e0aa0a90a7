/** A stage's `data`: the game's own JSON, with ramps, cycles and timers in it. */
import { check } from "../core/check.ts";
import { invalid, Refusal } from "../core/refusal.ts";
import {
  anyData,
  numberBetween,
  optional,
  optionsOf,
  ownData,
  required,
  type Schema,
  UNBOUNDED,
  worded,
} from "../core/schema.ts";
import { lowerCaseUnits } from "../core/suggest.ts";
import { type float, roundDown } from "../prelude/numbers.ts";
import { textOf } from "../prelude/text.ts";
import { asObject, fieldOf, isList, isObject, namesOf, type Value } from "../prelude/values.ts";
import { numbersIn, SMOOTHLY } from "./ramp.ts";
import { extremesOf } from "./sampling.ts";
import { fixedSchedule, type Looking, Schedule } from "./schedule.ts";
import { listsCycle, readCycle, readParts, readRamp, type ScheduleReader } from "./varying.ts";

export type DataForm = "cycle" | "ramp" | "timer" | "literal" | "names";

/** Stands in for a level that is not yet made, or that no timer asks about. */
export const NO_LOOKING: Looking = { effort: 0, moves: 0 };

function timerSchema(): Schema {
  const amount = worded(numberBetween(0, UNBOUNDED), "a-timer-amount");
  return optionsOf([optional("base", amount, ""), required("perLook", amount, "")]);
}

/** `perLook` in any case, with an s or with a mark between its words. */
function isLikePerLook(name: string): boolean {
  const units = lowerCaseUnits(name);
  if (units.length < 7 || textOf(units.slice(0, 3)) !== "per") return false;
  const endings = ["look", "looks"];
  return (
    endings.indexOf(textOf(units.slice(3))) >= 0 || endings.indexOf(textOf(units.slice(4))) >= 0
  );
}

function endsOf(ramp: Value): float[] {
  return numbersIn(fieldOf(ramp, "from")).concat(numbersIn(fieldOf(ramp, "to")));
}

/** Near misses count, so that a slip is refused and does not reach the game as data. */
export function formOfData(object: Value, isTop: boolean): DataForm {
  const names = namesOf(asObject(object));
  if (listsCycle(object)) return "cycle";
  if (isTop) return "names";
  if (names.length === 1 && names[0] === "literal") return "literal";
  if (endsOf(object).length > 0) return "ramp";
  for (const name of names) {
    if (isLikePerLook(name)) return "timer";
  }
  return "names";
}

function stepBetween(ends: readonly float[]): float {
  for (const end of ends) {
    if (roundDown(end) !== end) return SMOOTHLY;
  }
  return 1;
}

class DataReader implements ScheduleReader {
  private readonly field: string[];
  private readonly isTop: boolean;
  private readonly hasEffort: boolean;

  constructor(field: string[], isTop: boolean, hasEffort: boolean) {
    this.field = field;
    this.isTop = isTop;
    this.hasEffort = hasEffort;
  }

  read(given: Value): Schedule | Refusal {
    if (!isObject(given)) return isList(given) ? readParts(given, this) : fixedSchedule(given);
    const form = formOfData(given, this.isTop);
    if (form === "cycle") return readCycle(given, this.field, this);
    if (form === "ramp") return readRamp(given, this.field, stepBetween(endsOf(given)));
    if (form === "literal") return fixedSchedule(fieldOf(given, "literal"));
    return form === "timer" ? this.readTimer(given) : readParts(given, this);
  }

  within(_whole: Value, name: string): ScheduleReader {
    return new DataReader(this.field.concat([name]), false, this.hasEffort);
  }

  private readTimer(given: Value): Schedule | Refusal {
    const { field } = this;
    const parts = readParts(given, this);
    if (parts instanceof Refusal) return parts;
    if (!this.hasEffort) return invalid("timer-on-map", { field }, [field]);
    for (const extreme of extremesOf(parts)) {
      const checked = check(timerSchema(), extreme.settle(NO_LOOKING), "the-stage", field);
      if (checked instanceof Refusal) return checked;
    }
    const timer = new Schedule("timer");
    for (const name of namesOf(parts.fields)) timer.setField(name, parts.field(name));
    return timer;
  }
}

/**
 * @param within Where the data lies in the stage.
 * @param hasEffort Whether the stage's levels are boards.
 */
export function readStageData(
  given: Value,
  within: string[],
  hasEffort: boolean,
): Schedule | Refusal {
  if (given === undefined) return fixedSchedule(given);
  // The limit on its size holds for each level's data, and not for all the values of its cycles.
  const checked = check(isObject(given) ? anyData() : ownData(), given, "the-stage", within);
  if (checked instanceof Refusal) return checked;
  const reader = new DataReader(within, true, hasEffort);
  return reader.read(checked.value);
}

/** Why one level's data, with its timers worked out, cannot be carried. */
export function refuseData(data: Value): Refusal | undefined {
  if (data === undefined) return undefined;
  const checked = check(ownData(), data, "the-stage", ["data"]);
  if (checked instanceof Refusal) return checked;
  return undefined;
}
