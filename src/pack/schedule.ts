/** A stage's options, with their ramps and cycles, turned into the options of each level. */
import { MOST_NESTING } from "../kernel/core/limits.ts";
import {
  anything,
  listOf,
  optionsOf,
  required,
  type Schema,
  sized,
  UNBOUNDED,
  worded,
} from "../kernel/core/schema.ts";
import type { FieldPath } from "../library/error.ts";
import { type Curve, readRamp } from "./ramp.ts";
import { voice } from "./voice.ts";

export interface Schedule {
  /** The value when ramps have reached `progress` (0 to 1) and cycles have had `turn` turns. */
  at(progress: number, turn: number): unknown;
  /** After this many turns, every cycle is back at its start. */
  period: number;
  /** The ramps that move in steps. */
  stepped: Curve[];
}

type Fields = { [key: string]: unknown };

export function cycleSchema(item: Schema): Schema {
  const values = worded(sized(listOf(item), 1, UNBOUNDED), "some-values");
  return optionsOf([required("cycle", values, "values that the stage's levels take in turn")]);
}

function leastCommonMultiple(a: number, b: number): number {
  let divisor = a;
  for (let rest = b; rest > 0; ) {
    const next = divisor % rest;
    divisor = rest;
    rest = next;
  }
  return Math.min((a / divisor) * b, Number.MAX_SAFE_INTEGER);
}

function combine(parts: readonly Schedule[], at: Schedule["at"]): Schedule {
  const whole: Schedule = { at, period: 1, stepped: [] };
  for (const part of parts) {
    whole.period = leastCommonMultiple(whole.period, part.period);
    for (const curve of part.stepped) whole.stepped.push(curve);
  }
  return whole;
}

function rampSchedule(input: Fields, field: FieldPath): Schedule {
  const { curves, isList, isStepped } = readRamp(input, field);
  return {
    at: (progress) => (isList ? curves.map((curve) => curve(progress)) : curves[0](progress)),
    period: 1,
    stepped: isStepped ? curves : [],
  };
}

/** A cycle inside a cycle moves on only when its own turn comes, so that it skips no value. */
function cycleSchedule(input: Fields, field: FieldPath, depth: number): Schedule {
  const { cycle } = voice.parse<{ cycle: unknown[] }>(
    cycleSchema(anything()),
    input,
    "the-stage",
    field,
  );
  const items = cycle.map((item) => readSchedule(item, field, depth + 1));
  const whole = combine(items, (progress, turn) =>
    items[turn % items.length].at(progress, Math.floor(turn / items.length)),
  );
  whole.period = Math.min(whole.period * items.length, Number.MAX_SAFE_INTEGER);
  return whole;
}

function listSchedule(input: readonly unknown[], field: FieldPath, depth: number): Schedule {
  const items = Array.from(input, (item, i) => readSchedule(item, field.concat(`${i}`), depth + 1));
  return combine(items, (progress, turn) => items.map((item) => item.at(progress, turn)));
}

function objectSchedule(input: Fields, field: FieldPath, depth: number): Schedule {
  const keys = Object.keys(input);
  const parts = keys.map((key) => readSchedule(input[key], field.concat(key), depth + 1));
  return combine(parts, (progress, turn) => {
    // With no prototype, a room named `__proto__` is a key like any other.
    const fields: Fields = Object.create(null);
    keys.forEach((key, i) => {
      fields[key] = parts[i].at(progress, turn);
    });
    return fields;
  });
}

/** Reads the value at `field` of a stage, in which any part may be a ramp or a cycle. */
export function readSchedule(input: unknown, field: FieldPath, depth = 0): Schedule {
  if (typeof input !== "object" || input === null) return combine([], () => input);
  if (depth > MOST_NESTING) {
    const option = field.slice(0, 2);
    throw voice.error("too-large", "stage-too-deep", { field: option, most: MOST_NESTING }, [
      option,
    ]);
  }
  if (Array.isArray(input)) return listSchedule(input, field, depth);
  const fields = input as Fields;
  // Rooms may have any name, `from` and `cycle` included, but a room is never a list.
  const holdsRooms = field.length === 2 && field[1] === "rooms";
  if (holdsRooms ? Array.isArray(fields.cycle) : "cycle" in fields) {
    return cycleSchedule(fields, field, depth);
  }
  if (!holdsRooms && ("from" in fields || "to" in fields)) return rampSchedule(fields, field);
  return objectSchedule(fields, field, depth);
}

function progressOf(index: number, levels: number): number {
  return levels === 1 ? 0 : index / (levels - 1);
}

/** The value on level `index` of a stage of `levels`. */
export function valueAt(schedule: Schedule, index: number, levels: number): unknown {
  return schedule.at(progressOf(index, levels), index);
}

/** The first level after `start` on which a stepped ramp has moved, or `levels`. */
function nextStep(schedule: Schedule, start: number, levels: number): number {
  const hasMoved = (index: number): boolean =>
    schedule.stepped.some(
      (curve) => curve(progressOf(index, levels)) !== curve(progressOf(start, levels)),
    );
  let still = start;
  let moved = levels;
  while (moved - still > 1) {
    const middle = still + Math.floor((moved - still) / 2);
    if (hasMoved(middle)) moved = middle;
    else still = middle;
  }
  return moved;
}

/**
 * Visits, in order, enough levels to judge the options of them all, however long the stage is.
 *
 * Between two steps, levels that are a period apart differ only in their smooth ramps. Those run
 * one way, and the fractions that an option allows form an interval. So if the first period and
 * the last are good, so is every level between them.
 */
export function visitTellingLevels(
  schedule: Schedule,
  levels: number,
  visit: (index: number) => void,
): void {
  for (let start = 0; start < levels; ) {
    const end = nextStep(schedule, start, levels);
    const afterFirstPeriod = Math.min(start + schedule.period, end);
    for (let i = start; i < afterFirstPeriod; i++) visit(i);
    for (let i = Math.max(afterFirstPeriod, end - schedule.period); i < end; i++) visit(i);
    start = end;
  }
}
