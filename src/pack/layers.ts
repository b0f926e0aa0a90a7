/** What a stage says of all its levels, and what its overrides say of single ones. */
import { glimpse } from "../kernel/core/glimpse.ts";
import { optionsOf, type Schema } from "../kernel/core/schema.ts";
import { resolveSeed } from "../kernel/core/seed.ts";
import type { FieldPath } from "../library/error.ts";
import { readDataSchedule } from "./data.ts";
import { handMadeRules } from "./hand-made.ts";
import { LEVEL_TYPES } from "./level-types.ts";
import { readOptionSchedule } from "./options.ts";
import type { Layer, StageOutline } from "./outline.ts";
import { constant, type Schedule, visitExtremes } from "./schedule.ts";
import type { PackStage } from "./types.ts";
import { voice } from "./voice.ts";

export interface ScheduledLayer {
  options: Schedule;
  /** Gives `undefined` if there is none. */
  data: Schedule;
  seed?: string;
}

/** What every layer of a stage is read against. */
export interface Frame {
  type: PackStage["type"];
  levels: number;
  isHandMade: boolean;
}

export function schemaOfOptions({ type, isHandMade }: Frame): Schema {
  if (!isHandMade) return LEVEL_TYPES[type].schema;
  return type === "board" ? handMadeRules() : optionsOf([]);
}

function refuse(reason: "seed-in-stage" | "seed-of-file", field: FieldPath): never {
  throw voice.error("invalid-input", reason, { field }, [field]);
}

export function readLayer(layer: Layer, frame: Frame, within: FieldPath): ScheduledLayer {
  const { type } = frame;
  const stray = within.concat(type === "board" ? "map" : "board");
  if (layer[type === "board" ? "map" : "board"] !== undefined) {
    throw voice.error("invalid-input", `stage-of-${type}s`, { field: stray }, [stray]);
  }
  const field = within.concat(type);
  const given = layer[type] === undefined ? {} : layer[type];
  const options = readOptionSchedule(schemaOfOptions(frame), given, field);
  visitExtremes(options, (value) => {
    if ((value as { seed?: unknown } | null)?.seed !== undefined) {
      refuse("seed-in-stage", field.concat("seed"));
    }
  });
  const data =
    layer.data === undefined
      ? constant(undefined)
      : readDataSchedule(layer.data, within.concat("data"), type === "board");
  return { options, data };
}

export function readOverrides(
  { overrides = {} }: StageOutline,
  frame: Frame,
): Map<number, ScheduledLayer> {
  const layers = new Map<number, ScheduledLayer>();
  for (const key of Object.keys(overrides)) {
    const within = ["overrides", key];
    if (!/^(0|[1-9]\d*)$/.test(key) || Number(key) >= frame.levels) {
      const details = { got: glimpse(key), last: frame.levels - 1 };
      throw voice.error("invalid-input", "override-of-no-level", details, [within]);
    }
    const layer = readLayer(overrides[key], frame, within);
    const { seed } = overrides[key];
    if (seed !== undefined && frame.isHandMade) refuse("seed-of-file", within.concat("seed"));
    if (seed !== undefined) layer.seed = resolveSeed(seed);
    layers.set(Number(key), layer);
  }
  return layers;
}
