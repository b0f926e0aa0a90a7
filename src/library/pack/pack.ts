import * as kernel from "../../kernel/pack/index.ts";
import type {
  Campaign,
  FileStage,
  Pack,
  PackLevel,
  PackOptions,
  Stage,
  StagedLevel,
} from "./types.ts";
import { voice } from "./voice.ts";

/**
 * Checks a whole campaign without generating anything, so that its levels can be made one by one,
 * in any order. Levels made by hand are solved now. A refusal names the stage and the field at fault.
 *
 * @example
 * const pack = planPack({ stages: [{ name: "intro", levels: 10, board: {} }] }, { seed: "run-7" });
 * const last = pack.level(pack.size - 1);
 */
export function planPack(campaign: Campaign, options?: PackOptions): Pack;
export function planPack(
  campaign: Campaign<Stage | FileStage>,
  options?: PackOptions,
): Pack<StagedLevel>;
export function planPack(campaign: unknown, options?: PackOptions): Pack<unknown> {
  // `campaigns.map(planPack)` passes an index.
  const given = typeof options === "number" ? undefined : options;
  const pack = voice.answer(kernel.planPack(campaign, given));
  return {
    seed: pack.seed,
    size: pack.size,
    stages: pack.stages.map((stage) => ({ ...stage })),
    level: (index) => voice.answer(pack.level(index)),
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
export function generatePack(
  campaign: Campaign,
  options?: PackOptions,
): IterableIterator<PackLevel>;
export function generatePack(
  campaign: Campaign<Stage | FileStage>,
  options?: PackOptions,
): IterableIterator<StagedLevel>;
export function generatePack(
  campaign: Campaign<Stage | FileStage>,
  options?: PackOptions,
): IterableIterator<StagedLevel> {
  return eachLevel(planPack(campaign, options));
}
