import { readRules } from "../../src/formats/index.ts";
import { generateMap, type MapOptions, type Survey, survey } from "../../src/index.ts";
import { isBlank } from "../settings/read.ts";
import { USUAL_SEED } from "../state/usual-seed.ts";
import { type Refusal, toRefusal } from "./refusal.ts";

export interface SurveyOrder {
  /** A rules file. */
  text: string;
  seeds: number;
}

export interface Surveyed {
  rules: MapOptions;
  survey: Survey;
  /** For each of its failures, the refusal in a form that any language can word. */
  refusals: Refusal[];
}

export function surveyRules({ text, seeds }: SurveyOrder): Surveyed {
  const rules = { seed: USUAL_SEED, ...(isBlank(text) ? {} : readRules(text)) };
  const result = survey(rules, { seeds });
  const refusals = result.failures.flatMap(({ seed }) => {
    try {
      generateMap({ ...rules, seed });
      return [];
    } catch (error) {
      return toRefusal(error);
    }
  });
  return { rules, survey: result, refusals };
}
