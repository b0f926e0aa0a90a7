import * as v from "valibot";
import { mustBe, withinLimit } from "./schema.ts";

/** Text or a safe integer. `7` and `"7"` are one seed, and `"007"` is another. */
export type Seed = string | number;

export function seedSchema(maxLength: number): v.GenericSchema<Seed> {
  const message = mustBe("text or a whole number below 2^53 (write any other number in quotes)");
  return v.union(
    [
      v.pipe(v.string(), v.maxLength(maxLength, withinLimit(`at most ${maxLength} characters`))),
      v.pipe(
        v.number(),
        v.integer(message),
        v.minValue(-Number.MAX_SAFE_INTEGER, message),
        v.maxValue(Number.MAX_SAFE_INTEGER, message),
      ),
    ],
    message,
  );
}

/** No 0, 1, i, l or o, so that a chosen seed can be read off a screen. */
const SEED_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz";
const CHOSEN_SEED_LENGTH = 10;

/** The seed as a level records it. Choosing a missing one is the only unseeded draw in Pathloom. */
export function resolveSeed(seed: Seed | undefined): string {
  if (seed !== undefined) return String(seed);
  let chosen = "";
  while (chosen.length < CHOSEN_SEED_LENGTH) {
    chosen += SEED_CHARACTERS[Math.floor(Math.random() * SEED_CHARACTERS.length)];
  }
  return chosen;
}
