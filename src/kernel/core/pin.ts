/** The option `generator`, by which a request says whose levels it expects. */
import type { int } from "../prelude/numbers.ts";
import type { Options } from "./options.ts";
import { invalid, type Refusal } from "./refusal.ts";
import { type Entry, optional, whole } from "./schema.ts";

/** The number that every board and map records. Raise it only if seeds give other levels. */
export const GENERATOR: int = 2;

export const PIN_ENTRY: Entry = optional(
  "generator",
  whole(1, GENERATOR),
  "a pin: with 2, a release that could not give this very level would refuse",
);

export function refuseRetiredPin(options: Options): Refusal | undefined {
  if (!options.has("generator") || options.whole("generator") === GENERATOR) return undefined;
  return invalid("generator-retired", {}, [["generator"]]);
}
