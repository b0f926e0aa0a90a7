import { anything, whole } from "../kernel/core/schema.ts";
import { resolveSeed } from "../kernel/core/seed.ts";
import { type CampaignOutline, campaignOutline } from "./outline.ts";
import { type CheckedStage, checkStage, makeLevel } from "./stage.ts";
import type {
  Campaign,
  FileStage,
  Pack,
  PackLevel,
  PackStage,
  Stage,
  StagedLevel,
} from "./types.ts";
import { voice } from "./voice.ts";

function checkNamesDiffer(stages: readonly CheckedStage[]): void {
  const names = new Set<string>();
  for (const { name, place } of stages) {
    if (names.has(name)) {
      throw voice.error("invalid-input", "stage-name-twice", { place: place.label }, [
        place.field.concat("name"),
      ]);
    }
    names.add(name);
  }
}

/** The position in `stages` of the one that holds level `index` of the pack. */
export function findStage(stages: readonly PackStage[], index: number): number {
  let low = 0;
  let high = stages.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (stages[middle].first <= index) low = middle;
    else high = middle - 1;
  }
  return low;
}

/**
 * Checks a whole campaign without generating anything, so that its levels can be made one by one,
 * in any order. Levels made by hand are solved now. A refusal names the stage and the field at fault.
 *
 * @example
 * const pack = planPack({ seed: "spring", stages: [{ name: "intro", levels: 10, board: {} }] });
 * const last = pack.level(pack.size - 1);
 */
export function planPack(campaign: Campaign): Pack;
export function planPack(campaign: Campaign<Stage | FileStage>): Pack<StagedLevel>;
export function planPack(campaign: Campaign<Stage | FileStage>): Pack<StagedLevel> {
  const outline = voice.parse<CampaignOutline>(
    campaignOutline(anything()),
    campaign,
    "the-campaign",
  );
  const checked = outline.stages.map(checkStage);
  checkNamesDiffer(checked);
  const seed = resolveSeed(outline.seed);
  let size = 0;
  const stages = checked.map(({ name, type, levels }): PackStage => {
    size += levels;
    return { name, type, first: size - levels, levels };
  });
  const indexSchema = whole(0, size - 1);
  return {
    seed,
    size,
    stages,
    level(index: number): StagedLevel {
      const position = findStage(stages, voice.parse<number>(indexSchema, index, "level-index"));
      return makeLevel(checked[position], index - stages[position].first, seed);
    },
  };
}

function* eachLevel(pack: Pack<StagedLevel>): IterableIterator<StagedLevel> {
  for (let index = 0; index < pack.size; index++) yield pack.level(index);
}

/**
 * Checks a whole campaign at once, then yields its levels in order, making each when it is asked
 * for. To go on past a level that cannot be made, or to make one alone, use {@link planPack}.
 *
 * @example
 * const stages = [{ name: "intro", levels: 10, board: { difficulty: { from: 0, to: 0.4 } } }];
 * for (const level of generatePack({ seed: "spring", stages })) console.log(level.seed);
 */
export function generatePack(campaign: Campaign): IterableIterator<PackLevel>;
export function generatePack(campaign: Campaign<Stage | FileStage>): IterableIterator<StagedLevel>;
export function generatePack(campaign: Campaign<Stage | FileStage>): IterableIterator<StagedLevel> {
  return eachLevel(planPack(campaign));
}
