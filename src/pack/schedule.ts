/** A value with ramps and cycles in it, turned into the value on each level of a stage. */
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
import type { Fields } from "./fields.ts";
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

/** Cycles of unlike lengths have a long period, but each value shows within a few turns. */
const MOST_TURNS_CHECKED = 1000;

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

export function combine(parts: readonly Schedule[], at: Schedule["at"]): Schedule {
  const whole: Schedule = { at, period: 1, stepped: [] };
  for (const part of parts) {
    whole.period = leastCommonMultiple(whole.period, part.period);
    for (const curve of part.stepped) whole.stepped.push(curve);
  }
  return whole;
}

export function constant(value: unknown): Schedule {
  return combine([], () => value);
}

export function rampSchedule(
  input: Fields,
  field: FieldPath,
  usualStep: number | undefined,
): Schedule {
  const { curves, isList, isStepped } = readRamp(input, field, usualStep);
  return {
    at: (progress) => (isList ? curves.map((curve) => curve(progress)) : curves[0](progress)),
    period: 1,
    stepped: isStepped ? curves : [],
  };
}

/** A cycle inside a cycle moves on only when its own turn comes, so that it skips no value. */
export function cycleSchedule(
  input: Fields,
  field: FieldPath,
  read: (item: unknown) => Schedule,
): Schedule {
  const schema = cycleSchema(anything());
  const items = voice
    .parse<{ cycle: unknown[] }>(schema, input, "the-stage", field)
    .cycle.map(read);
  const whole = combine(items, (progress, turn) =>
    items[turn % items.length].at(progress, Math.floor(turn / items.length)),
  );
  whole.period = Math.min(whole.period * items.length, Number.MAX_SAFE_INTEGER);
  return whole;
}

/** A list or an object, any part of which may vary. */
export function partsSchedule(
  input: Fields | unknown[],
  read: (part: unknown, name: string) => Schedule,
): Schedule {
  if (Array.isArray(input)) {
    const items = Array.from(input, (item, i) => read(item, `${i}`));
    return combine(items, (progress, turn) => items.map((item) => item.at(progress, turn)));
  }
  const names = Object.keys(input);
  const parts = names.map((name) => read(input[name], name));
  return combine(parts, (progress, turn) => {
    // With no prototype, a room named `__proto__` is a key like any other.
    const fields: Fields = Object.create(null);
    names.forEach((name, i) => {
      fields[name] = parts[i].at(progress, turn);
    });
    return fields;
  });
}

/** Values that show both ends of every ramp and every value of a cycle, even if no level has them. */
export function visitExtremes(schedule: Schedule, visit: (value: unknown) => void): void {
  for (let turn = 0; turn < Math.min(schedule.period, MOST_TURNS_CHECKED); turn++) {
    visit(schedule.at(0, turn));
    visit(schedule.at(1, turn));
  }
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
