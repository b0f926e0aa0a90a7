import { glimpse } from "../kernel/core/glimpse.ts";
import {
  either,
  listOf,
  numberBetween,
  optional,
  optionsOf,
  required,
  type Schema,
  UNBOUNDED,
  worded,
} from "../kernel/core/schema.ts";
import type { FieldPath } from "../library/error.ts";
import type { Ramp } from "./types.ts";
import { voice } from "./voice.ts";

/** Twelve decimals hide the noise of binary fractions: 0.3, not 0.30000000000000004. */
const PRECISION = 1e12;

/** The value of a ramp at `progress`, which is 0 on a stage's first level and 1 on its last. */
export type Curve = (progress: number) => number;

export function rampSchema(): Schema {
  const number = worded(numberBetween(-UNBOUNDED, UNBOUNDED), "a-ramp-end");
  const end = either([number, listOf(number)], "a-ramp-end");
  const step = worded(numberBetween(Number.MIN_VALUE, Number.MAX_VALUE), "a-step");
  return optionsOf([
    required("from", end, "the value on the stage's first level"),
    required("to", end, "the value on the stage's last level"),
    optional("step", step, "values round to the nearest step, counted from `from`"),
  ]);
}

function tidy(value: number): number {
  return Number.isInteger(value) ? value : Math.round(value * PRECISION) / PRECISION;
}

function curve(from: number, to: number, step: number | undefined): Curve {
  if (step === undefined) {
    return (progress) => (progress === 1 ? to : tidy(from + (to - from) * progress));
  }
  const span = tidy((to - from) / step);
  const wholeSteps = Math.trunc(span);
  return (progress) => {
    const nearest = Math.round(tidy(span * progress));
    return tidy(from + step * (Math.abs(nearest) > Math.abs(span) ? wholeSteps : nearest));
  };
}

/**
 * Reads the ramp at `field`: one curve, or one for each number of a list.
 *
 * @param usualStep Its step where it names none. With neither, it moves smoothly.
 */
export function readRamp(
  input: unknown,
  field: FieldPath,
  usualStep: number | undefined,
): { curves: Curve[]; isList: boolean; isStepped: boolean } {
  const ramp = voice.parse<Ramp<number | number[]>>(rampSchema(), input, "the-stage", field);
  const from = ([] as number[]).concat(ramp.from);
  const to = ([] as number[]).concat(ramp.to);
  const isList = Array.isArray(ramp.from);
  if (isList !== Array.isArray(ramp.to) || from.length !== to.length) {
    const details = { field, from: glimpse(ramp.from), to: glimpse(ramp.to) };
    throw voice.error("invalid-input", "unlike-ramp-ends", details, [field]);
  }
  const step = ramp.step ?? usualStep;
  const curves = from.map((start, i) => curve(start, to[i], step));
  return { curves, isList, isStepped: step !== undefined };
}
