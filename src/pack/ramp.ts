import * as v from "valibot";
import { type FieldPath, PathloomError } from "../core/error.ts";
import { mustBe, option, optionsObject, parse, showField } from "../core/schema.ts";
import { show } from "../core/wording.ts";
import type { Ramp } from "./types.ts";

/** The options that take fractions. A ramp on any other moves in steps of 1 unless told. */
const FRACTIONAL_OPTIONS: readonly string[] = ["difficulty", "winRate", "branching", "weight"];

/** Twelve decimals hide the noise of binary fractions: 0.3, not 0.30000000000000004. */
const PRECISION = 1e12;

/** The value of a ramp at `progress`, which is 0 on a stage's first level and 1 on its last. */
export type Curve = (progress: number) => number;

export function rampSchema(): v.GenericSchema<Ramp<number | number[]>> {
  const message = mustBe("a number or a list of numbers (use a cycle for other values)");
  const number = v.pipe(
    v.number(message),
    v.minValue(-Number.MAX_SAFE_INTEGER, message),
    v.maxValue(Number.MAX_SAFE_INTEGER, message),
  );
  const end = v.union([number, v.array(number, message)], message);
  const positive = mustBe("a number above 0");
  return optionsObject({
    from: v.pipe(end, v.description("The value on the stage's first level.")),
    to: v.pipe(end, v.description("The value on the stage's last level.")),
    step: option(
      v.pipe(v.number(positive), v.gtValue(0, positive), v.maxValue(Number.MAX_VALUE, positive)),
      "Values round to the nearest step, counted from `from`.",
    ),
  });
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

/** Reads the ramp at `field`: one curve, or one for each number of a list. */
export function readRamp(
  input: unknown,
  field: FieldPath,
): { curves: Curve[]; isList: boolean; isStepped: boolean } {
  const ramp = parse(rampSchema(), input, "a ramp", field);
  const from = ([] as number[]).concat(ramp.from);
  const to = ([] as number[]).concat(ramp.to);
  const isList = Array.isArray(ramp.from);
  if (isList !== Array.isArray(ramp.to) || from.length !== to.length) {
    throw new PathloomError(
      "invalid-input",
      `${showField(field)} cannot ramp from ${show(ramp.from)} to ${show(ramp.to)}: give two numbers, or two lists of one length`,
      [field],
    );
  }
  const isFractional = FRACTIONAL_OPTIONS.indexOf(field[field.length - 1]) >= 0;
  const step = ramp.step ?? (isFractional ? undefined : 1);
  const curves = from.map((start, i) => curve(start, to[i], step));
  return { curves, isList, isStepped: step !== undefined };
}
