import { type ChartPoint, drawChart, type Note } from "../../src/formats/index.ts";
import { fileNameOf } from "../settings/read.ts";
import { withSeed } from "../settings/seed.ts";
import { bytesOf } from "../state/attachments.ts";
import { Archive } from "../takeaway/archive.ts";
import { blobOf } from "../takeaway/download.ts";
import type { CampaignOrder } from "../work/campaign.ts";
import type { Curve } from "../work/curve.ts";
import { runJob } from "../work/pool.ts";
import type { Refusal } from "../work/refusal.ts";
import type { Writing } from "../work/write-files.ts";
import { portable } from "./portable.ts";

export type Plan = Pick<Curve, "stages" | "size" | "paths" | "outgrowsCsv">;

export interface PackOrder extends Writing, CampaignOrder {
  plan: Plan;
}

export interface ZippedPack {
  zip: Blob;
  /** The levels that could not be made. */
  refusals: Refusal[];
  /** One of each kind. */
  notes: Note[];
}

/** Whether a pack has more files than a zip can list. A board for Tiled has two. */
export function isTooLong({ format, plan }: PackOrder): boolean {
  const filesEach = ["tiled", "tmx"].includes(format) ? 2 : 1;
  return format !== "jsonl" && plan.size * filesEach + plan.paths.size + 2 > Archive.MOST_FILES;
}

/** Makes every level, and zips them with their chart and the files that make them again. */
export async function zipPack(
  { plan, ...order }: PackOrder,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<ZippedPack> {
  const archive = new Archive();
  const points: ChartPoint[] = [];
  const refusals: Refusal[] = [];
  const notes = new Map<string, Note>();
  for (let first = 0; first < plan.size; ) {
    const batch = await runJob("pack", { ...order, first }, { signal });
    for (const file of batch.files) {
      const name = order.format === "jsonl" ? "levels.jsonl" : `levels/${file.name}`;
      await archive.add(name, await blobOf(file));
    }
    points.push(...batch.points);
    refusals.push(...batch.refusals);
    for (const note of batch.notes) notes.set(note.reason, note);
    first = batch.next;
    onProgress(first);
  }
  await archive.add("curve.svg", new Blob([drawChart(plan.stages, points, order.language)]));
  const { text, placeOf } = portable(withSeed(order.text), Array.from(plan.paths.values()));
  await archive.add(fileNameOf("campaign", text), new Blob([text]));
  for (const [name, base64] of Object.entries(order.files ?? {})) {
    const path = plan.paths.get(name);
    if (path) await archive.add(placeOf(path), new Blob([bytesOf(base64)]));
  }
  return { zip: archive.finish(), refusals, notes: Array.from(notes.values()) };
}
