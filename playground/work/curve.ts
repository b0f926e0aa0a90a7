import { type ChartPoint, chartPoint } from "../../src/formats/index.ts";
import type { PackStage } from "../../src/index.ts";
import { type CampaignOrder, type Planned, planCampaign } from "./campaign.ts";
import { type Refusal, toRefusal } from "./refusal.ts";
import { sampleOf } from "./sample.ts";
import { fitsCsv } from "./write-files.ts";

/** A longer campaign is sampled. */
const MOST_POINTS = 400;
const REPORT_EVERY_MS = 120;

export interface Curve extends Pick<Planned, "paths" | "notes"> {
  stages: readonly PackStage[];
  size: number;
  /** How many of the levels are to be measured. */
  samples: number;
  points: ChartPoint[];
  /** Set once a level is met that CSV cannot hold. */
  outgrowsCsv?: true;
  /** The levels that could not be made. */
  refusals: Refusal[];
}

export function measureCampaign(order: CampaignOrder, report: (curve: Curve) => void): Curve {
  const { pack, paths, notes } = planCampaign(order);
  const { stages, size } = pack;
  const sample = sampleOf(size, MOST_POINTS);
  const samples = sample.length;
  const curve: Curve = { stages, size, paths, notes, samples, points: [], refusals: [] };
  let reportedAt = -Infinity;
  for (const index of sample) {
    if (performance.now() - reportedAt > REPORT_EVERY_MS) {
      report(curve);
      reportedAt = performance.now();
    }
    try {
      const level = pack.level(index);
      curve.points.push(chartPoint(level, index));
      if (!curve.outgrowsCsv && !fitsCsv(level)) curve.outgrowsCsv = true;
    } catch (error) {
      curve.refusals.push(toRefusal(error));
    }
  }
  return curve;
}
