/** Turns each stage that would give other levels today into a stage of files. */
import { without } from "../formats/fields.ts";
import { MOST_BYTES } from "../formats/read/limits.ts";
import { attempt } from "../formats/read/refusal.ts";
import type { Campaign, FileStage, Pack, PackStage, Stage, StagedLevel } from "../index.ts";
import { planPack } from "../library/pack/pack.ts";
import { releasedPack } from "./levels.ts";
import { withoutRetiredPin } from "./pins.ts";
import { withStages } from "./stages.ts";

export interface UpgradedCampaign {
  text: string;
  /** The files of levels that `text` has come to name, by their paths from it. */
  files: Map<string, string>;
}

const LONGEST_FILE_NAME = 40;

/** With no seed anywhere, a stage gave other levels each time, so it has none to keep. */
function isSeeded(campaign: Campaign<Stage | FileStage>, stage: Stage | FileStage): boolean {
  const overrides = Object.values(stage.overrides ?? {});
  return [campaign, ...overrides].some(({ seed }) => seed !== undefined);
}

function levelsOf(pack: Pack<StagedLevel>, { first, levels }: PackStage): StagedLevel[] {
  return Array.from({ length: levels }, (_, index) => pack.level(first + index));
}

/** All that a player meets. */
function essenceOf(level: StagedLevel): string {
  return JSON.stringify(without(level, ["solution", "rating", "options"]));
}

/** Generator 1 is gone, and a few of generator 2's levels and timers have been corrected. */
function stillGives(seed: string, stage: Stage, levels: readonly StagedLevel[]): boolean {
  const areAlike = (today: Pack): boolean =>
    levels.every((level, index) => essenceOf(level) === essenceOf(today.level(index)));
  return attempt(() => areAlike(planPack({ seed, stages: [stage] }))) === true;
}

/** JSON Lines, in as many parts as keep each within what a reader takes. */
function partsOf(levels: readonly StagedLevel[]): string[] {
  const parts = [""];
  for (const level of levels) {
    const line = `${JSON.stringify(level)}\n`;
    // A code unit is at most three bytes.
    if (3 * (parts[parts.length - 1].length + line.length) > MOST_BYTES) parts.push("");
    parts[parts.length - 1] += line;
  }
  return parts.filter((part) => part !== "");
}

/** Led by the stage's position, since two names may differ only in what a path cannot hold. */
function fileName(name: string, position: number, part: number): string {
  const words = Array.from(name.replace(/[\s"*./:<>?\\|\p{C}]+/gu, "-"));
  const stem = `${position + 1}-${words.slice(0, LONGEST_FILE_NAME).join("")}`;
  return part === 0 ? `${stem}.jsonl` : `${stem}.${part + 1}.jsonl`;
}

/**
 * A campaign that packs to the cells, nodes and `data` that release 1.1 gave.
 *
 * @param campaign What `readCampaign` makes of `text`, with its side files.
 * @param folder Where the new files go, as the start of a path from the campaign.
 */
export function upgradeCampaign(
  text: string,
  campaign: Campaign<Stage | FileStage>,
  folder: string,
): UpgradedCampaign {
  const pack = releasedPack(campaign);
  const files = new Map<string, string>();
  const replacements = new Map<number, object>();
  campaign.stages.forEach((stage, position) => {
    if ("files" in stage || !isSeeded(campaign, stage)) return;
    const levels = levelsOf(pack, pack.stages[position]);
    if (stillGives(pack.seed, stage, levels)) return;
    const paths = partsOf(levels).map((lines, part) => {
      const path = folder + fileName(stage.name, position, part);
      files.set(path, lines);
      return path;
    });
    // Each level holds its own `data`, as a timer worked out again could differ.
    replacements.set(position, { name: stage.name, files: paths });
  });
  return { text: withoutRetiredPin(withStages(text, replacements)), files };
}
