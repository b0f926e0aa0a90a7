import type * as v from "valibot";
import { boardOptionsSchema, resolveBoardOptions } from "../board/options.ts";
import type { GeneratedBoard } from "../board/types.ts";
import { generateBoard } from "../library/board/index.ts";
import { generateMap } from "../library/map/index.ts";
import type { GeneratedMap } from "../library/map/types.ts";
import { mapOptionsSchema, resolveMapOptions } from "../map/options.ts";
import type { PackStage } from "./types.ts";

export type GeneratedLevel = GeneratedBoard | GeneratedMap;

interface LevelType {
  /** Judges each option alone. */
  schema: v.GenericSchema;
  /** Judges the options together, without generating. */
  check(options: object): unknown;
  generate(options: object): GeneratedLevel;
}

/** What a stage can hold. */
export const LEVEL_TYPES: { [Type in PackStage["type"]]: LevelType } = {
  board: { schema: boardOptionsSchema, check: resolveBoardOptions, generate: generateBoard },
  map: { schema: mapOptionsSchema, check: resolveMapOptions, generate: generateMap },
};
