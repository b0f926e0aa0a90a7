import { planBoard } from "../../kernel/board/index.ts";
import { BOARD_OPTIONS } from "../../kernel/board/options/table.ts";
import type { Schema } from "../../kernel/core/schema.ts";
import { planMap } from "../../kernel/map/index.ts";
import { MAP_OPTIONS } from "../../kernel/map/options/table.ts";
import { type GeneratedBoard, generateBoard } from "../board/index.ts";
import { type GeneratedMap, generateMap } from "../map/index.ts";
import type { PackStage } from "./types.ts";
import { voice } from "./voice.ts";

export type GeneratedLevel = GeneratedBoard | GeneratedMap;

interface LevelType {
  /** Judges each option alone. */
  schema: Schema;
  /** Judges the options together, without generating. */
  check(options: object): unknown;
  generate(options: object): GeneratedLevel;
}

/** What a stage can hold. */
export const LEVEL_TYPES: { [Type in PackStage["type"]]: LevelType } = {
  board: {
    schema: BOARD_OPTIONS,
    check: (options) => voice.answer(planBoard(options)),
    generate: generateBoard,
  },
  map: {
    schema: MAP_OPTIONS,
    check: (options) => voice.answer(planMap(options)),
    generate: generateMap,
  },
};
