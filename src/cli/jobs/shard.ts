import type { Pack } from "../../library/pack/types.ts";
import { invalid } from "../speech.ts";
import type { Span } from "./job.ts";

export interface Shard {
  /** From 1. */
  part: number;
  parts: number;
}

export function toShard(text: string): Shard {
  const [, part, parts] = (/^(\d{1,9})\/(\d{1,9})$/.exec(text) ?? []).map(Number);
  if (part >= 1 && part <= parts) return { part, parts };
  throw invalid("shard-malformed", { got: text });
}

/** A shard's levels, stage by stage. They are consecutive, so shards end to end are the pack. */
export function shardSpans(
  { size, stages }: Pick<Pack, "size" | "stages">,
  { part, parts }: Shard = { part: 1, parts: 1 },
): { spans: Span[]; share: Span } {
  const from = Math.ceil((size * (part - 1)) / parts);
  const to = Math.ceil((size * part) / parts);
  const spans = stages
    .map(({ first, levels }) => ({
      start: Math.max(first, from),
      end: Math.min(first + levels, to),
    }))
    .filter(({ start, end }) => end > start);
  return { spans, share: { start: from, end: to } };
}
