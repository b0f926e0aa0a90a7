import type * as v from "valibot";
import { PathloomError } from "../core/error.ts";
import { LIMITS } from "../core/limits.ts";
import { option, optionsObject, parse, wholeNumber } from "../core/schema.ts";
import { resolveSeed, seedSchema } from "../core/seed.ts";
import { type Layout, resolveLayout } from "../map/layout.ts";
import { layoutSchema } from "../map/option-schema.ts";
import { readDecimalSeed, readSeedText } from "./seed.ts";
import type { SpireOptions } from "./types.ts";
import type { Word } from "./word.ts";

export const spireOptionsSchema: v.GenericSchema<SpireOptions> = optionsObject({
  seed: option(seedSchema(LIMITS.seedLength), "The seed as the game shows it."),
  decimalSeed: option(seedSchema(LIMITS.seedLength), "The seed as a save file holds it."),
  act: option(wholeNumber(1, 4), "The act. Default: 1."),
  ascension: option(wholeNumber(0, 20), "The ascension level. Default: 0."),
  layout: option(layoutSchema(optionsObject), "Where the nodes are drawn, in pixels."),
});

export interface SpirePlan {
  seed: Word;
  recorded: { act: number; ascension: number; layout: Layout };
}

export function resolveSpireOptions(input: unknown = {}): SpirePlan {
  const options = parse(spireOptionsSchema, input, "Spire options");
  const { seed, decimalSeed, act = 1, ascension = 0 } = options;
  if (seed !== undefined && decimalSeed !== undefined) {
    const message = "seed and decimalSeed are both given: remove one";
    throw new PathloomError("invalid-input", message, [["seed"], ["decimalSeed"]]);
  }
  return {
    seed:
      decimalSeed === undefined
        ? readSeedText(resolveSeed(seed))
        : readDecimalSeed(String(decimalSeed)),
    recorded: { act, ascension, layout: resolveLayout(options.layout) },
  };
}
