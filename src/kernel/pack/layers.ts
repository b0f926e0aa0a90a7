/** What a stage says of all its levels, and what its overrides say of single ones. */
import { BOARD_OPTIONS } from "../board/options/table.ts";
import { glimpse } from "../core/glimpse.ts";
import { risingOrder } from "../core/order.ts";
import { invalid, Refusal } from "../core/refusal.ts";
import { optionsOf, type Schema } from "../core/schema.ts";
import { resolveSeed } from "../core/seed.ts";
import { MAP_OPTIONS } from "../map/options/table.ts";
import type { float } from "../prelude/numbers.ts";
import { numberText, unitsOf } from "../prelude/text.ts";
import {
  asObject,
  type Dictionary,
  fieldOf,
  getEntry,
  namesOf,
  type Value,
} from "../prelude/values.ts";
import { readStageData } from "./data.ts";
import { handMadeRules, isMapLevel, readStageFile, type StageFile } from "./hand-made.ts";
import { OptionsReader } from "./options.ts";
import { extremesOf } from "./sampling.ts";
import type { Schedule } from "./schedule.ts";

export type LevelType = "board" | "map";

/** What every layer of a stage is read against. */
export interface StageFrame {
  type: LevelType;
  levels: float;
  isHandMade: boolean;
}

export interface StageLayer {
  options: Schedule;
  data: Schedule;
}

export interface LevelOverride {
  index: float;
  layer: StageLayer;
  seed?: string;
  /** Takes the place of the level, under its own rules. */
  file?: StageFile;
}

export function optionsOfFrame(frame: StageFrame): Schema {
  if (frame.type === "board") return frame.isHandMade ? handMadeRules() : BOARD_OPTIONS;
  return frame.isHandMade ? optionsOf([]) : MAP_OPTIONS;
}

function refuseField(reason: string, field: string[]): Refusal {
  return invalid(reason, { field }, [field]);
}

export function readLayer(given: Value, frame: StageFrame, within: string[]): StageLayer | Refusal {
  const { type } = frame;
  const stray = type === "board" ? "map" : "board";
  if (fieldOf(given, stray) !== undefined) {
    return refuseField(`stage-of-${type}s`, within.concat([stray]));
  }
  const none: Dictionary<Value> = {};
  const reader = new OptionsReader(optionsOfFrame(frame), within.concat([type]), [], 0);
  const own = fieldOf(given, type);
  const options = own === undefined ? reader.read(none) : reader.read(own);
  if (options instanceof Refusal) return options;
  for (const extreme of extremesOf(options)) {
    if (extreme.field("seed").isAbsent()) continue;
    return refuseField("seed-in-stage", within.concat([type, "seed"]));
  }
  const data = readStageData(fieldOf(given, "data"), within.concat(["data"]), type === "board");
  if (data instanceof Refusal) return data;
  return { options, data };
}

/** The whole number that `key` spells in its plainest way, or -1. */
function indexSpelt(key: string): float {
  let index: float = 0;
  for (const unit of unitsOf(key)) {
    if (unit < 0x30 || unit > 0x39) return -1;
    index = 10 * index + (unit - 0x30);
  }
  return numberText(index) === key ? index : -1;
}

function readOverrideFile(given: Value, frame: StageFrame, within: string[]): StageFile | Refusal {
  for (const name of ["seed", frame.type]) {
    if (fieldOf(given, name) !== undefined)
      return refuseField("seed-of-file", within.concat([name]));
  }
  const field = within.concat(["file"]);
  const file = readStageFile(fieldOf(given, "file"), field);
  if (file instanceof Refusal) return file;
  if (isMapLevel(file.level) !== (frame.type === "map"))
    return refuseField("file-unlike-stage", field);
  return file;
}

function readOverride(key: string, given: Value, frame: StageFrame): LevelOverride | Refusal {
  const within = ["overrides", key];
  const index = indexSpelt(key);
  if (index < 0 || index >= frame.levels) {
    return invalid("override-of-no-level", { got: glimpse(key), last: frame.levels - 1 }, [within]);
  }
  const layer = readLayer(given, frame, within);
  if (layer instanceof Refusal) return layer;
  if (fieldOf(given, "file") !== undefined) {
    const file = readOverrideFile(given, frame, within);
    if (file instanceof Refusal) return file;
    return { index, layer, file };
  }
  const seed = fieldOf(given, "seed");
  if (seed === undefined) return { index, layer };
  if (frame.isHandMade) return refuseField("seed-of-file", within.concat(["seed"]));
  return { index, layer, seed: resolveSeed(seed) };
}

/** In the order of their levels, so that every language finds the same fault first. */
export function readOverrides(given: Value, frame: StageFrame): LevelOverride[] | Refusal {
  const overrides: LevelOverride[] = [];
  if (given === undefined) return overrides;
  const keys = namesOf(asObject(given));
  const indexes: float[] = [];
  for (const key of keys) indexes.push(indexSpelt(key));
  for (const at of risingOrder(indexes)) {
    const override = readOverride(keys[at], getEntry(asObject(given), keys[at]), frame);
    if (override instanceof Refusal) return override;
    overrides.push(override);
  }
  return overrides;
}
