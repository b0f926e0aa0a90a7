/** The frame of a campaign description: everything but the options inside its stages. */
import {
  limited,
  listOf,
  oneOf,
  optional,
  optionsOf,
  required,
  type Schema,
  sized,
  text,
  UNBOUNDED,
  versionOf,
  whole,
  worded,
} from "../kernel/core/schema.ts";
import { seedSchema } from "../kernel/core/seed.ts";
import type { Seed } from "../library/types.ts";

const FORMAT = "pathloom-campaign";
/** With the longest of both and an index, a level's seed stays within its own limit. */
export const LONGEST_BATCH_SEED = 512;
const LONGEST_STAGE_NAME = 256;

export interface StageOutline {
  name: string;
  levels: number;
  board?: unknown;
  map?: unknown;
}

export interface CampaignOutline {
  seed?: Seed;
  stages: unknown[];
}

export function stageOutline(board: Schema, map: Schema): Schema {
  const name = worded(limited(sized(text(), 1, LONGEST_STAGE_NAME)), "a-stage-name");
  return optionsOf([
    required("name", name, "unique in the campaign; it is part of each level's seed"),
    required("levels", whole(1, UNBOUNDED), "how many levels the stage has"),
    optional("board", board, "the options of the stage's boards; any may be a ramp or a cycle"),
    optional("map", map, "the options of the stage's maps; any may be a ramp or a cycle"),
  ]);
}

export function campaignOutline(stage: Schema): Schema {
  const stages = worded(sized(listOf(stage), 1, UNBOUNDED), "some-stages");
  return optionsOf([
    optional("$schema", text(), "where an editor finds the schema of this file"),
    optional("format", oneOf([FORMAT]), ""),
    optional("version", versionOf(FORMAT, 1), ""),
    optional(
      "seed",
      seedSchema(LONGEST_BATCH_SEED),
      "level i of a stage has the seed <seed>/<stage name>/<i>",
    ),
    required("stages", stages, "runs of boards or of maps, in the order of play"),
  ]);
}
