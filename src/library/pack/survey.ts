/** What `survey` does for a map's rules, for a board's options and for a whole campaign. */
import { generateBoard, planBoard } from "../../kernel/board/index.ts";
import { Refusal } from "../../kernel/core/refusal.ts";
import { planPack } from "../../kernel/pack/index.ts";
import type { BoardOptions } from "../board/types.ts";
import { runTrials, type Trials, USUAL_SEEDS } from "../trials.ts";
import type { Campaign } from "./types.ts";
import { voice } from "./voice.ts";

/** A long campaign is tried on fewer seeds, so that a survey takes seconds. */
const USUAL_LEVELS = 3000;

export function surveyBoards(options: BoardOptions, seeds?: number): Trials {
  voice.answer(planBoard(options));
  const make = (seed: string): unknown => generateBoard({ ...options, seed });
  return runTrials({ seed: options.seed, make }, { seeds }, voice);
}

/** A seed fails at the first of its levels that cannot be made. */
export function surveyCampaign(campaign: Campaign<unknown>, seeds?: number): Trials {
  const { size } = voice.answer(planPack(campaign, undefined));
  function make(seed: string): unknown {
    const pack = planPack(campaign, { seed });
    if (pack instanceof Refusal) return pack;
    for (let index = 0; index < size; index++) {
      const level = pack.level(index);
      if (level instanceof Refusal) return level;
    }
    return pack;
  }
  const usual = Math.min(USUAL_SEEDS, Math.ceil(USUAL_LEVELS / size));
  return runTrials({ seed: campaign.seed, make }, { seeds: seeds ?? usual }, voice);
}
