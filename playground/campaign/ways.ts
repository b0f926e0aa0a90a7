/** The ways in which a stage gives a value: as it stands, or differently from level to level. */
import { type Fields, isFields, type Path, valueAt } from "../state/fields.ts";

export type Way = "plain" | "ramp" | "cycle" | "timer" | "file";

export const FIRST_TIMER = { base: 20, perLook: 0.05 };

function isRampEnd(value: unknown): boolean {
  return [value].flat().every((each) => typeof each === "number");
}

export function wayOf(value: unknown): Way {
  if (!isFields(value)) return "plain";
  if (Array.isArray(value.cycle)) return "cycle";
  if (isRampEnd(value.from) && isRampEnd(value.to)) return "ramp";
  if (value.perLook !== undefined) return "timer";
  return typeof value.file === "string" ? "file" : "plain";
}

/** The parts of some options that are not plain. */
export function varyingPaths(value: unknown, path: Path = []): Path[] {
  if (wayOf(value) !== "plain") return [path];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => varyingPaths(part, [...path, key]));
}

/** What a value comes to on a stage's first level, as far as the text tells. */
export function firstValue(value: unknown): unknown {
  const way = wayOf(value);
  if (way === "file") return undefined;
  if (way !== "plain") {
    const path = { ramp: ["from"], cycle: ["cycle", "0"], timer: ["base"] }[way];
    return firstValue(valueAt(value, path));
  }
  if (Array.isArray(value)) return value.map(firstValue);
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, firstValue(part)]));
}

/** A value given in another way, which keeps as much of it as that way can. */
export function givenAs(way: Way, value: unknown, fallback: unknown): unknown {
  const first = firstValue(value) ?? fallback;
  const last =
    firstValue(valueAt(value, ["to"]) ?? [valueAt(value, ["cycle"])].flat().at(-1)) ?? first;
  if (way === "ramp")
    return isRampEnd([first, last].flat()) ? { from: first, to: last } : { from: 0, to: 10 };
  if (way === "cycle") return { cycle: [first, last] };
  if (way === "timer") return { ...FIRST_TIMER, ...(typeof first === "number" && { base: first }) };
  return way === "file" ? { file: "" } : first;
}

/** As a campaign merges one layer over another: groups at any depth, while all else is replaced. */
export function merged(under: Fields, over: Fields): Fields {
  const entries = Object.entries(over).map(([key, part]) => {
    const below = valueAt(under, [key]);
    return [key, isFields(below) && isFields(part) ? merged(below, part) : part];
  });
  return { ...under, ...Object.fromEntries(entries) };
}
