/** The frame of a campaign description: everything but the options inside its stages. */
import { MOST_SEED_LENGTH } from "../kernel/core/limits.ts";
import {
  dictionaryOf,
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

/** What a stage says of all its levels, and an override of one. */
export interface Layer {
  board?: unknown;
  map?: unknown;
  data?: unknown;
}

export interface StageOutline extends Layer {
  name: string;
  levels?: number;
  files?: unknown[];
  overrides?: { [index: string]: Layer & { seed?: Seed } };
}

export interface CampaignOutline {
  seed?: Seed;
  stages: unknown[];
}

export function stageOutline(board: Schema, map: Schema, data: Schema, file: Schema): Schema {
  const name = worded(limited(sized(text(), 1, LONGEST_STAGE_NAME)), "a-stage-name");
  const layer = [
    optional("board", board, "the options of boards; any may be a ramp or a cycle"),
    optional("map", map, "the options of maps; any may be a ramp or a cycle"),
    optional("data", data, "the game's own; any part may be a ramp, a cycle or a timer"),
  ];
  const seed = optional("seed", seedSchema(MOST_SEED_LENGTH), "the level's whole seed");
  return optionsOf([
    required("name", name, "unique in the campaign; it is part of each level's seed"),
    optional("levels", whole(1, UNBOUNDED), "how many levels to generate"),
    optional(
      "files",
      worded(sized(listOf(file), 1, UNBOUNDED), "some-files"),
      "levels made by hand, by their paths from the campaign file",
    ),
    ...layer,
    optional(
      "overrides",
      dictionaryOf(text(), optionsOf([seed, ...layer])),
      "changes to single levels, by their index in the stage, from 0",
    ),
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
