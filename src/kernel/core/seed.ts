import { type int, unseededBelow } from "../prelude/numbers.ts";
import { numberText, textOf, unitsOf } from "../prelude/text.ts";
import { asFloat, asText, isText, type Value } from "../prelude/values.ts";
import { either, limited, type Schema, sized, text, UNBOUNDED, whole, worded } from "./schema.ts";

/** No 0, 1, i, l or o, so that a chosen seed can be read off a screen. */
const SEED_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz";
const CHOSEN_SEED_LENGTH: int = 10;

/** Text or a safe integer. `7` and `"7"` are one seed, and `"007"` is another. */
export function seedSchema(longest: int): Schema {
  const asWritten = limited(sized(text(), 0, longest));
  return either([asWritten, worded(whole(-UNBOUNDED, UNBOUNDED), "a-seed")], "a-seed");
}

/** A checked seed as a level records it. Choosing a missing one is the only unseeded draw. */
export function resolveSeed(seed: Value): string {
  if (isText(seed)) return asText(seed);
  if (seed !== undefined) return numberText(asFloat(seed));
  const characters = unitsOf(SEED_CHARACTERS);
  const chosen: int[] = [];
  while (chosen.length < CHOSEN_SEED_LENGTH) {
    chosen.push(characters[unseededBelow(characters.length)]);
  }
  return textOf(chosen);
}
