/** The frame of a campaign: everything but the options inside its stages. */
import { MOST_SEED_LENGTH } from "../core/limits.ts";
import {
  dictionaryOf,
  limited,
  listOf,
  numeral,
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
} from "../core/schema.ts";
import { seedSchema } from "../core/seed.ts";
import type { int } from "../prelude/numbers.ts";

const CAMPAIGN_FORMAT = "pathloom-campaign";
/** With the longest of both and an index, a level's seed stays within its own limit. */
export const LONGEST_BATCH_SEED: int = 512;
const LONGEST_STAGE_NAME: int = 256;

export function stageOutline(board: Schema, map: Schema, data: Schema, file: Schema): Schema {
  const name = worded(limited(sized(text(), 1, LONGEST_STAGE_NAME)), "a-stage-name");
  const files = worded(sized(listOf(file), 1, UNBOUNDED), "some-files");
  const layer = [
    optional("board", board, "the options of boards; any may be a ramp or a cycle"),
    optional("map", map, "the options of maps; any may be a ramp or a cycle"),
    optional("data", data, "the game's own; any part may be a ramp, a cycle or a timer"),
  ];
  const origin = [
    optional("seed", seedSchema(MOST_SEED_LENGTH), "the level's whole seed"),
    optional("file", file, "a level made by hand that takes its place"),
  ];
  const head = [
    required("name", name, "unique in the campaign; it is part of each level's seed"),
    optional("levels", whole(1, UNBOUNDED), "how many levels to generate"),
    optional("files", files, "levels made by hand, by their paths from the campaign file"),
  ];
  const overrides = optional(
    "overrides",
    dictionaryOf(numeral(), optionsOf(origin.concat(layer))),
    "changes to single levels, by their index in the stage, from 0",
  );
  return optionsOf(head.concat(layer).concat([overrides]));
}

export function campaignOutline(stage: Schema): Schema {
  const stages = worded(sized(listOf(stage), 1, UNBOUNDED), "some-stages");
  return optionsOf([
    optional("$schema", text(), "where an editor finds the schema of this file"),
    optional("format", oneOf([CAMPAIGN_FORMAT]), ""),
    optional("version", versionOf(CAMPAIGN_FORMAT, 1), ""),
    optional(
      "seed",
      seedSchema(LONGEST_BATCH_SEED),
      "level i of a stage has the seed <seed>/<stage name>/<i>",
    ),
    required("stages", stages, "runs of boards or of maps, in the order of play"),
  ]);
}
