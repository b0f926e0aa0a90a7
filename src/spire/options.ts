import type * as v from "valibot";
import { LIMITS } from "../core/limits.ts";
import { option, optionsObject, wholeNumber } from "../core/schema.ts";
import { seedSchema } from "../core/seed.ts";
import type { SpireOptions } from "../library/spire/types.ts";
import { layoutSchema } from "../map/option-schema.ts";

export const spireOptionsSchema: v.GenericSchema<SpireOptions> = optionsObject({
  seed: option(seedSchema(LIMITS.seedLength), "The seed as the game shows it."),
  decimalSeed: option(seedSchema(LIMITS.seedLength), "The seed as a save file holds it."),
  act: option(wholeNumber(1, 4), "The act. Default: 1."),
  ascension: option(wholeNumber(0, 20), "The ascension level. Default: 0."),
  layout: option(layoutSchema(optionsObject), "Where the nodes are drawn, in pixels."),
});
