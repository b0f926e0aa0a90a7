/** The frame of a campaign description: everything but the options inside its stages. */
import * as v from "valibot";
import { LIMITS } from "../core/limits.ts";
import {
  formatHeader,
  listOf,
  mustBe,
  option,
  optionsObject,
  text,
  wholeNumber,
  withinLimit,
} from "../core/schema.ts";
import { type Seed, seedSchema } from "../core/seed.ts";

/** With the longest campaign seed and index, a level's seed stays within its own limit. */
const LONGEST_STAGE_NAME = 256;

export interface StageOutline {
  name: string;
  levels: number;
  board?: unknown;
  map?: unknown;
}

export function stageOutline(
  board: v.GenericSchema,
  map: v.GenericSchema,
): v.GenericSchema<StageOutline> {
  return optionsObject({
    name: v.pipe(
      v.string(mustBe("text (write a number in quotes)")),
      v.minLength(1, mustBe("at least one character")),
      v.maxLength(LONGEST_STAGE_NAME, withinLimit(`at most ${LONGEST_STAGE_NAME} characters`)),
      v.description("Unique in the campaign. It is part of each level's seed."),
    ),
    levels: v.pipe(wholeNumber(1), v.description("How many levels the stage has.")),
    board: option(board, "The options of the stage's boards. Any may be a ramp or a cycle."),
    map: option(map, "The options of the stage's maps. Any may be a ramp or a cycle."),
  });
}

export function campaignOutline(
  stage: v.GenericSchema,
): v.GenericSchema<{ seed?: Seed; stages: unknown[] }> {
  const header = formatHeader("pathloom-campaign");
  return optionsObject({
    $schema: option(text(), "Where an editor finds the schema of this file."),
    format: v.optional(header.format),
    version: v.optional(header.version),
    seed: option(
      seedSchema(LIMITS.batchSeedLength),
      "Level i of a stage has the seed <seed>/<stage name>/<i>.",
    ),
    stages: v.pipe(
      listOf(stage),
      v.minLength(1, mustBe("a list of at least one stage")),
      v.description("Runs of boards or of maps, in the order of play."),
    ),
  });
}
