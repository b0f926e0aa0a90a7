/** A value with ramps, cycles and timers in it, and what it comes to on one level. */
import { givenOr } from "../core/options.ts";
import { UNBOUNDED } from "../core/schema.ts";
import { type float, roundDown } from "../prelude/numbers.ts";
import {
  asFloat,
  asInt,
  asList,
  asObject,
  type Dictionary,
  getEntry,
  isList,
  isNumber,
  isObject,
  namesOf,
  plainNumber,
  setEntry,
  type Value,
} from "../prelude/values.ts";
import { type Curve, SMOOTHLY } from "./ramp.ts";

/** `layers` are merged, the second over the first. A `timer` has the fields `base` and `perLook`. */
export type ScheduleForm = "plain" | "list" | "object" | "timer" | "ramp" | "cycle" | "layers";

/** How much looking a board takes, from which its timers follow. */
export interface Looking {
  effort: float;
  moves: float;
}

/** Indexes and periods are floats, as a stage may have more levels than an `int` can count. */
export class Schedule {
  readonly form: ScheduleForm;
  /** Of a `plain` one, which is no list or object. `undefined` is absence. */
  value: Value = undefined;
  /** Of a `ramp`. */
  curve: Curve | undefined = undefined;
  readonly items: Schedule[] = [];
  readonly fields: Dictionary<Schedule> = {};
  /** After this many turns, every cycle within is back at its start. */
  period: float = 1;
  /** The ramps within that move in steps. */
  readonly stepped: Curve[] = [];
  varies: boolean;
  hasTimer: boolean;

  constructor(form: ScheduleForm) {
    this.form = form;
    this.varies = form === "ramp" || form === "cycle" || form === "layers";
    this.hasTimer = form === "timer";
  }

  addItem(item: Schedule): void {
    this.items.push(item);
    this.include(item);
  }

  setField(name: string, part: Schedule): void {
    setEntry(this.fields, name, part);
    this.include(part);
  }

  /** One that no longer varies, once ramps have reached `progress` and cycles have had `turn` turns. */
  at(progress: float, turn: float): Schedule {
    const { form, items, curve } = this;
    if (!this.varies) return this;
    if (curve !== undefined) return fixedSchedule(plainNumber(curve.at(progress)));
    if (form === "layers")
      return overlaid(items[0].at(progress, turn), items[1].at(progress, turn));
    if (form === "cycle") {
      // A cycle inside a cycle moves on only when its own turn comes, so that it skips no value.
      const round = roundDown(turn / items.length);
      return items[asInt(turn - round * items.length)].at(progress, round);
    }
    const fixed = new Schedule(form);
    for (const item of items) fixed.addItem(item.at(progress, turn));
    for (const name of namesOf(this.fields))
      fixed.setField(name, this.field(name).at(progress, turn));
    return fixed;
  }

  /** A new copy of what one that does not vary holds. */
  settle(looking: Looking): Value {
    if (this.form === "plain") return this.value;
    if (this.form === "timer") {
      const base = asFloat(givenOr(this.field("base").value, 0));
      const perLook = asFloat(this.field("perLook").value);
      return plainNumber(-roundDown(-(base + perLook * looking.effort * looking.moves)));
    }
    if (this.form === "list") {
      const values: Value[] = [];
      for (const item of this.items) values.push(item.settle(looking));
      return values;
    }
    const settled: Dictionary<Value> = {};
    for (const name of namesOf(this.fields))
      setEntry(settled, name, this.field(name).settle(looking));
    return settled;
  }

  field(name: string): Schedule {
    return getEntry(this.fields, name) ?? new Schedule("plain");
  }

  isAbsent(): boolean {
    return this.form === "plain" && this.value === undefined;
  }

  private include(part: Schedule): void {
    if (part.hasTimer) this.hasTimer = true;
    if (!part.varies) return;
    this.varies = true;
    this.period = leastCommonMultiple(this.period, part.period);
    for (const curve of part.stepped) this.stepped.push(curve);
  }
}

function leastCommonMultiple(one: float, other: float): float {
  let divisor = one;
  let rest = other;
  while (rest > 0) {
    const next = divisor - roundDown(divisor / rest) * rest;
    divisor = rest;
    rest = next;
  }
  return Math.min((one / divisor) * other, UNBOUNDED);
}

/** The value as it stands, whatever it looks like. It must have passed the limit on nesting. */
export function fixedSchedule(value: Value): Schedule {
  if (isObject(value)) {
    const object = new Schedule("object");
    for (const name of namesOf(asObject(value))) {
      object.setField(name, fixedSchedule(getEntry(asObject(value), name)));
    }
    return object;
  }
  if (isList(value)) {
    const list = new Schedule("list");
    for (const item of asList(value)) list.addItem(fixedSchedule(item));
    return list;
  }
  const plain = new Schedule("plain");
  plain.value = value;
  return plain;
}

export function curveSchedule(curve: Curve): Schedule {
  const ramp = new Schedule("ramp");
  ramp.curve = curve;
  if (curve.step !== SMOOTHLY) ramp.stepped.push(curve);
  return ramp;
}

/**
 * Two that do not vary, as one: objects are merged at any depth, a timer may be given another
 * `base`, and all else is replaced.
 */
export function overlaid(earlier: Schedule, changes: Schedule): Schedule {
  if (changes.form !== "object") return changes.isAbsent() ? earlier : changes;
  const names = namesOf(changes.fields);
  const isNewBase = names.length === 1 && isNumber(changes.field("base").value);
  if (earlier.form !== "object" && !(earlier.form === "timer" && isNewBase)) return changes;
  const merged = new Schedule(earlier.form);
  for (const name of namesOf(earlier.fields)) {
    merged.setField(name, overlaid(earlier.field(name), changes.field(name)));
  }
  for (const name of names) {
    if (getEntry(earlier.fields, name) === undefined) merged.setField(name, changes.field(name));
  }
  return merged;
}
