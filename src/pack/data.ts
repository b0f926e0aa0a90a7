/** A stage's `data`: the game's own JSON, with ramps, cycles and timers in it. */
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
} from "../kernel/core/schema.ts";
import { setEntry } from "../kernel/prelude/values.ts";
import type { FieldPath } from "../library/error.ts";
import type { GameData } from "../library/types.ts";
import { type Fields, isFields, Timer } from "./fields.ts";
import {
  combine,
  constant,
  cycleSchedule,
  partsSchedule,
  rampSchedule,
  type Schedule,
} from "./schedule.ts";
import { voice } from "./voice.ts";

type Form = "cycle" | "ramp" | "timer" | "literal" | "names";

function timerSchema(): Schema {
  const amount = worded(numberBetween(0, UNBOUNDED), "a-timer-amount");
  return optionsOf([optional("base", amount, ""), required("perLook", amount, "")]);
}

function numbersIn(value: unknown): number[] {
  return ([] as unknown[]).concat(value).filter((each) => typeof each === "number");
}

/** Near misses count, so that a slip is refused and does not reach the game as data. */
function formOf(fields: Fields, isTop: boolean): Form {
  const names = Object.keys(fields);
  if (Array.isArray(fields.cycle)) return "cycle";
  if (isTop) return "names";
  if (names.length === 1 && names[0] === "literal") return "literal";
  if (numbersIn(fields.from).length + numbersIn(fields.to).length > 0) return "ramp";
  return names.some((name) => /^per.?looks?$/i.test(name)) ? "timer" : "names";
}

/**
 * @param within Where the data lies in the stage.
 * @param hasEffort Whether the stage's levels are boards.
 */
export function readDataSchedule(data: unknown, within: FieldPath, hasEffort: boolean): Schedule {
  function timer(parts: Schedule, field: FieldPath): Schedule {
    if (!hasEffort) throw voice.error("invalid-input", "timer-on-map", { field }, [field]);
    const schema = timerSchema();
    return combine([parts], (progress, turn) => {
      const given = parts.at(progress, turn);
      const { base = 0, perLook } = voice.parse<Timer>(schema, given, "the-stage", field);
      return new Timer(base, perLook);
    });
  }

  function read(input: unknown, field: FieldPath): Schedule {
    const readPart = (part: unknown, name: string): Schedule => read(part, field.concat(name));
    if (Array.isArray(input)) return partsSchedule(input, readPart);
    if (!isFields(input)) return constant(input);
    switch (formOf(input, field === within)) {
      case "cycle":
        return cycleSchedule(input, field, (item) => read(item, field));
      case "ramp": {
        const ends = numbersIn(input.from).concat(numbersIn(input.to));
        return rampSchedule(input, field, ends.every(Number.isInteger) ? 1 : undefined);
      }
      case "timer":
        return timer(partsSchedule(input, readPart), field);
      case "literal":
        return constant(input.literal);
      case "names":
        return partsSchedule(input, readPart);
    }
  }

  if (!isFields(data)) voice.parse(ownData(), data, "the-stage", within);
  return read(voice.parse(anyData(), data, "the-stage", within), within);
}

/**
 * One level's data, checked, with its timers worked out.
 *
 * @param measure Gives the level's effort and its moves. It is called only if there is a timer.
 */
export function settleData(
  data: unknown,
  measure: () => { effort: number; moves: number },
): GameData {
  let measured: ReturnType<typeof measure> | undefined;
  function settle(value: unknown): unknown {
    if (value instanceof Timer) {
      measured ??= measure();
      return Math.ceil(value.base + value.perLook * measured.effort * measured.moves);
    }
    if (Array.isArray(value)) return value.map(settle);
    if (!isFields(value)) return value;
    const settled: Fields = {};
    for (const name of Object.keys(value)) setEntry(settled, name, settle(value[name]));
    return settled;
  }
  return voice.parse(ownData(), settle(data), "the-stage", ["data"]);
}

/** The paths to the values that a checked stage's `data` can give a level. A list is one value. */
export function pathsInData(data: unknown, path: FieldPath = []): FieldPath[] {
  if (!isFields(data)) return path.length === 0 ? [] : [path];
  const form = formOf(data, path.length === 0);
  const paths: FieldPath[] = [];
  if (form === "cycle") {
    for (const item of data.cycle as unknown[]) paths.push(...pathsInData(item, path));
  } else if (form === "names") {
    for (const name of Object.keys(data)) paths.push(...pathsInData(data[name], path.concat(name)));
  }
  return paths.length === 0 && path.length > 0 ? [path] : paths;
}
