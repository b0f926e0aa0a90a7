import { generateMap, type MapOptions, type Survey, survey } from "../../src/index.ts";
import { rulesOf } from "../settings/read.ts";
import { type Refusal, toRefusal } from "./refusal.ts";

export interface SurveyOrder {
  /** A rules file. */
  text: string;
  seeds: number;
}

export interface SurveyFindings {
  rules: MapOptions;
  survey: Survey;
  /** For each of its failures, the refusal in a form that any language can word. */
  refusals: Refusal[];
}

export interface Surveyed {
  tried: number;
  /** Once every seed has been tried. */
  findings?: SurveyFindings;
}

const REPORTS = 50;

/** Rules with no seed are left so, and are tried on the same seeds as the command tries. */
export function surveyRules(
  { text, seeds }: SurveyOrder,
  report: (so: Surveyed) => void,
): Surveyed {
  const rules = rulesOf(text);
  const stride = Math.ceil(seeds / REPORTS);
  const result = survey(rules, {
    seeds,
    onProgress: (tried) => tried % stride === 0 && report({ tried }),
  });
  const refusals = result.failures.flatMap(({ seed }) => {
    try {
      generateMap({ ...rules, seed });
      return [];
    } catch (error) {
      return toRefusal(error);
    }
  });
  return { tried: seeds, findings: { rules, survey: result, refusals } };
}
