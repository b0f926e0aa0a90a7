/** A number that moves evenly from a stage's first level to its last. */
import { check } from "../core/check.ts";
import { glimpse } from "../core/glimpse.ts";
import { invalid, Refusal } from "../core/refusal.ts";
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
} from "../core/schema.ts";
import { type float, roundDown } from "../prelude/numbers.ts";
import { asFloat, asList, fieldOf, isList, isNumber, type Value } from "../prelude/values.ts";

/** Twelve decimals hide the noise of binary fractions: 0.3, not 0.30000000000000004. */
const RAMP_PRECISION: float = 1_000_000_000_000;

/** In place of a step. */
export const SMOOTHLY: float = 0;

export function rampSchema(): Schema {
  const amount = worded(numberBetween(-UNBOUNDED, UNBOUNDED), "a-ramp-end");
  const end = either([amount, listOf(amount)], "a-ramp-end");
  const step = worded(numberBetween(1 / RAMP_PRECISION, UNBOUNDED), "a-step");
  return optionsOf([
    required("from", end, "the value on the stage's first level"),
    required("to", end, "the value on the stage's last level"),
    optional("step", step, "values round to the nearest step, counted from `from`"),
  ]);
}

/** Half up, and unlike `Math.round` past what an `int` holds. */
function nearestWhole(value: float): float {
  const below = roundDown(value);
  return value - below >= 0.5 ? below + 1 : below;
}

function tidy(value: float): float {
  if (roundDown(value) === value) return value;
  return nearestWhole(value * RAMP_PRECISION) / RAMP_PRECISION;
}

export class Curve {
  private readonly start: float;
  private readonly end: float;
  readonly step: float;

  constructor(start: float, end: float, step: float) {
    this.start = start;
    this.end = end;
    this.step = step;
  }

  /** @param progress 0 on a stage's first level, and 1 on its last. */
  at(progress: float): float {
    const { start, end, step } = this;
    if (step === SMOOTHLY) return progress === 1 ? end : tidy(start + (end - start) * progress);
    const span = tidy((end - start) / step);
    const wholeSteps = span < 0 ? -roundDown(-span) : roundDown(span);
    const nearest = nearestWhole(tidy(span * progress));
    return tidy(start + step * (Math.abs(nearest) > Math.abs(span) ? wholeSteps : nearest));
  }
}

/** The value if it is a number, or the numbers in it if it is a list. */
export function numbersIn(value: Value): float[] {
  const numbers: float[] = [];
  if (isNumber(value)) numbers.push(asFloat(value));
  if (!isList(value)) return numbers;
  for (const item of asList(value)) {
    if (isNumber(item)) numbers.push(asFloat(item));
  }
  return numbers;
}

/**
 * Reads the ramp at `field`: one curve, or one for each number of a list.
 *
 * @param usualStep Its step where it names none.
 */
export function readCurves(given: Value, field: string[], usualStep: float): Curve[] | Refusal {
  const checked = check(rampSchema(), given, "the-stage", field);
  if (checked instanceof Refusal) return checked;
  const first = fieldOf(checked.value, "from");
  const last = fieldOf(checked.value, "to");
  const starts = numbersIn(first);
  const ends = numbersIn(last);
  if (isList(first) !== isList(last) || starts.length !== ends.length) {
    return invalid("unlike-ramp-ends", { field, from: glimpse(first), to: glimpse(last) }, [field]);
  }
  const ownStep = fieldOf(checked.value, "step");
  const step = ownStep === undefined ? usualStep : asFloat(ownStep);
  const curves: Curve[] = [];
  for (let at = 0; at < starts.length; at++) curves.push(new Curve(starts[at], ends[at], step));
  return curves;
}
