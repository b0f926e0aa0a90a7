import { type ChartPoint, chartPoint } from "../../src/formats/index.ts";
import type { PackStage } from "../../src/index.ts";
import { planCampaign } from "./level.ts";
import { type Refusal, toRefusal } from "./refusal.ts";

/** A longer campaign is sampled. */
const MOST_POINTS = 400;
const REPORT_EVERY_MS = 120;

export interface Curve {
  stages: readonly PackStage[];
  size: number;
  /** How many of the levels are to be measured. */
  samples: number;
  points: ChartPoint[];
  /** The levels that could not be made. */
  refusals: Refusal[];
}

export function measureCampaign(text: string, report: (curve: Curve) => void): Curve {
  const pack = planCampaign(text);
  const samples = Math.min(pack.size, MOST_POINTS);
  const curve: Curve = { stages: pack.stages, size: pack.size, samples, points: [], refusals: [] };
  let reportedAt = -Infinity;
  for (let sample = 0; sample < samples; sample++) {
    if (performance.now() - reportedAt > REPORT_EVERY_MS) {
      report(curve);
      reportedAt = performance.now();
    }
    const index = Math.floor((sample * pack.size) / samples);
    try {
      curve.points.push(chartPoint(pack.level(index), index));
    } catch (error) {
      curve.refusals.push(toRefusal(error));
    }
  }
  return curve;
}
