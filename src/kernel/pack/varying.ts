/** Reads the forms that a stage's options and its data share: cycles, ramps, lists and objects. */
import { check } from "../core/check.ts";
import { Refusal } from "../core/refusal.ts";
import {
  anything,
  listOf,
  optionsOf,
  required,
  type Schema,
  sized,
  UNBOUNDED,
  worded,
} from "../core/schema.ts";
import type { float } from "../prelude/numbers.ts";
import {
  asList,
  asObject,
  fieldOf,
  getEntry,
  isList,
  isObject,
  namesOf,
  type Value,
} from "../prelude/values.ts";
import { readCurves } from "./ramp.ts";
import { curveSchedule, Schedule } from "./schedule.ts";

/** Knows one place in a stage, and what may stand there. */
export interface ScheduleReader {
  read(given: Value): Schedule | Refusal;
  /** The reader of the part of `whole` that has this name or index. */
  within(whole: Value, name: string): ScheduleReader;
}

export function cycleSchema(item: Schema): Schema {
  const values = worded(sized(listOf(item), 1, UNBOUNDED), "some-values");
  return optionsOf([required("cycle", values, "values that the stage's levels take in turn")]);
}

/** Where `cycle` may be a name of the user's. In Lua, an empty object passes for a list too. */
export function listsCycle(object: Value): boolean {
  const cycle = fieldOf(object, "cycle");
  return isList(cycle) && !isObject(cycle);
}

export function readCycle(
  given: Value,
  field: string[],
  reader: ScheduleReader,
): Schedule | Refusal {
  const checked = check(cycleSchema(anything()), given, "the-stage", field);
  if (checked instanceof Refusal) return checked;
  const cycle = new Schedule("cycle");
  for (const value of asList(fieldOf(checked.value, "cycle"))) {
    const item = reader.read(value);
    if (item instanceof Refusal) return item;
    cycle.addItem(item);
  }
  cycle.period = Math.min(cycle.period * cycle.items.length, UNBOUNDED);
  return cycle;
}

export function readRamp(given: Value, field: string[], usualStep: float): Schedule | Refusal {
  const curves = readCurves(given, field, usualStep);
  if (curves instanceof Refusal) return curves;
  if (!isList(fieldOf(given, "from"))) return curveSchedule(curves[0]);
  const list = new Schedule("list");
  for (const curve of curves) list.addItem(curveSchedule(curve));
  return list;
}

/** A list or an object, any part of which may vary. */
export function readParts(given: Value, reader: ScheduleReader): Schedule | Refusal {
  const parts = new Schedule(isObject(given) ? "object" : "list");
  if (parts.form === "list") {
    for (const value of asList(given)) {
      const item = reader.within(given, `${parts.items.length}`).read(value);
      if (item instanceof Refusal) return item;
      parts.addItem(item);
    }
    return parts;
  }
  for (const name of namesOf(asObject(given))) {
    const part = reader.within(given, name).read(getEntry(asObject(given), name));
    if (part instanceof Refusal) return part;
    if (!part.isAbsent()) parts.setField(name, part);
  }
  return parts;
}
