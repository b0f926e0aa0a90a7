import { type ChartPoint, chartPoint } from "../../src/formats/index.ts";
import { type CampaignOrder, planCampaign } from "./campaign.ts";
import { type Refusal, toRefusal } from "./refusal.ts";
import { sampleOf } from "./sample.ts";
import { safeName, type Writing, type Written, writeFiles } from "./write-files.ts";

/** A pack is made in batches of about this long, so that it is zipped as it comes. */
const BATCH_MS = 250;
/** About one for each pixel of the chart's width. A longer pack is sampled. */
const MOST_POINTS = 1000;

export interface Batch extends Written {
  points: ChartPoint[];
  /** The levels that could not be made. */
  refusals: Refusal[];
  /** The first level of the next batch. */
  next: number;
}

/** Writes some of a campaign's levels, from `first` on. */
export function writeBatch(order: Writing & CampaignOrder & { first: number }): Batch {
  const { pack } = planCampaign(order);
  const charted = new Set(sampleOf(pack.size, MOST_POINTS));
  const batch: Batch = { files: [], notes: [], points: [], refusals: [], next: order.first };
  const deadline = performance.now() + BATCH_MS;
  do {
    const index = batch.next++;
    try {
      const level = pack.level(index);
      const number = String(index).padStart(String(pack.size - 1).length, "0");
      const name = `${number}-${safeName(level.stage)}`;
      const { files, notes } = writeFiles({ ...order, level, name });
      batch.files.push(...files);
      batch.notes.push(...notes);
      if (charted.has(index)) batch.points.push(chartPoint(level, index));
    } catch (error) {
      batch.refusals.push(toRefusal(error));
    }
  } while (batch.next < pack.size && performance.now() < deadline);
  return batch;
}
