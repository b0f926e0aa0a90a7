import { MapMaker } from "../../kernel/map/index.ts";
import { readMapOptions } from "../../kernel/map/options/plan.ts";
import { runTrials } from "../trials.ts";
import { RoomCensus } from "./census.ts";
import type { Survey, SurveyOptions } from "./survey-types.ts";
import type { MapOptions } from "./types.ts";
import { voice } from "./voice.ts";

/**
 * Tries rules on many seeds, so that none are shipped which fail for some players. The seeds are 0,
 * 1, 2 and so on, or `seed/0`, `seed/1`… if the rules have a `seed`.
 *
 * @example
 * survey({ preset: "risky" }, { seeds: 500 }).failed; // 0
 *
 * @throws PathloomError only for rules that are malformed, whatever the seed.
 */
export function survey(rules: MapOptions = {}, options?: SurveyOptions): Survey {
  voice.answer(readMapOptions(rules));
  const maker = new MapMaker();
  const census = new RoomCensus();
  const trials = runTrials(
    {
      seed: rules.seed,
      make: (seed) => maker.generate({ ...rules, seed }),
      take: (map) => census.add(map),
    },
    options,
    voice,
  );
  return { ...trials, ...census.findings() };
}
