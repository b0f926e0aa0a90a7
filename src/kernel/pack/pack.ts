import { check } from "../core/check.ts";
import { givenOr, readOptions } from "../core/options.ts";
import { invalid, Refusal } from "../core/refusal.ts";
import { anything, optional, optionsOf, type Schema, whole } from "../core/schema.ts";
import { resolveSeed, seedSchema } from "../core/seed.ts";
import type { float, int } from "../prelude/numbers.ts";
import {
  asFloat,
  asList,
  type Dictionary,
  fieldOf,
  getEntry,
  setEntry,
  type Value,
} from "../prelude/values.ts";
import type { LevelType } from "./layers.ts";
import { campaignOutline, LONGEST_BATCH_SEED } from "./outline.ts";
import { readStage } from "./read-stage.ts";
import type { CampaignStage } from "./stage.ts";

/** Where a stage lies in its pack. */
export interface PackStage {
  name: string;
  type: LevelType;
  /** The index in the pack of the stage's first level. */
  first: float;
  levels: float;
}

export const PACK_OPTIONS: Schema = optionsOf([
  optional("seed", seedSchema(LONGEST_BATCH_SEED), "replaces the campaign's own seed"),
]);

/** A checked campaign, any level of which can be made without the others. */
export class PlannedPack {
  readonly seed: string;
  size: float = 0;
  readonly stages: PackStage[] = [];
  private readonly checked: CampaignStage[] = [];

  constructor(seed: string) {
    this.seed = seed;
  }

  add(stage: CampaignStage): void {
    const { type, levels } = stage.frame;
    this.stages.push({ name: stage.name, type, first: this.size, levels });
    this.checked.push(stage);
    this.size += levels;
  }

  /** A board or a map, with its `stage` and its `data`. */
  level(given: Value): Dictionary<Value> | Refusal {
    const checked = check(whole(0, this.size - 1), given, "level-index", []);
    if (checked instanceof Refusal) return checked;
    const index = asFloat(checked.value);
    const position = findStage(this.stages, index);
    return this.checked[position].level(index - this.stages[position].first, this.seed);
  }
}

/** The position in `stages` of the one that holds level `index` of the pack. */
export function findStage(stages: readonly PackStage[], index: float): int {
  let low = 0;
  let high = stages.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (stages[middle].first <= index) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Checks a whole campaign without generating anything. Levels made by hand are solved now. */
export function planPack(campaign: Value, given: Value): PlannedPack | Refusal {
  const outline = check(campaignOutline(anything()), campaign, "the-campaign", []);
  if (outline instanceof Refusal) return outline;
  const options = readOptions(PACK_OPTIONS, given, "pack-options");
  if (options instanceof Refusal) return options;
  const pack = new PlannedPack(
    resolveSeed(givenOr(options.value("seed"), fieldOf(outline.value, "seed"))),
  );
  const named: Dictionary<CampaignStage> = {};
  for (const each of asList(fieldOf(outline.value, "stages"))) {
    const stage = readStage(each, pack.stages.length);
    if (stage instanceof Refusal) return stage;
    const { label, field } = stage.place;
    if (getEntry(named, stage.name) !== undefined) {
      return invalid("stage-name-twice", { place: label }, [field.concat(["name"])]);
    }
    setEntry(named, stage.name, stage);
    pack.add(stage);
  }
  return pack;
}
