import type { int } from "../prelude/numbers.ts";
import type { Options } from "./options.ts";
import { invalid, type Refusal } from "./refusal.ts";
import { type Entry, optional, whole } from "./schema.ts";

export const GENERATOR_ENTRY: Entry = optional(
  "generator",
  whole(1, 2),
  "the algorithm: 2 is the better; 1 unless another option needs 2, so that old seeds keep their levels",
);

/** @param novelty The first option given that only generator 2 has; empty if there is none. */
export function chooseGenerator(options: Options, novelty: string[]): int | Refusal {
  if (novelty.length === 0) return options.has("generator") ? options.whole("generator") : 1;
  if (!options.has("generator") || options.whole("generator") === 2) return 2;
  return invalid("needs-generator-2", { field: novelty.slice() }, [novelty, ["generator"]]);
}
