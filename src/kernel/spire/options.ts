import { MOST_SEED_LENGTH } from "../core/limits.ts";
import { defaulted, optional, optionsOf, type Schema, whole } from "../core/schema.ts";
import { seedSchema } from "../core/seed.ts";
import { LAYOUT_OPTION } from "../map/layout/options.ts";

export const SPIRE_OPTIONS: Schema = optionsOf([
  optional("seed", seedSchema(MOST_SEED_LENGTH), "the seed as the game shows it"),
  optional("decimalSeed", seedSchema(MOST_SEED_LENGTH), "the seed as a save file holds it"),
  defaulted("act", whole(1, 4), 1, "the act"),
  defaulted("ascension", whole(0, 20), 0, "the ascension level"),
  LAYOUT_OPTION,
]);
