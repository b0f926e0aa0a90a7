/** `--count`: many levels from one set of options. */
import { resolveSeed, seedSchema } from "../kernel/core/seed.ts";
import { LONGEST_BATCH_SEED } from "../kernel/pack/outline.ts";
import { LEVEL_TYPES } from "../library/pack/level-types.ts";
import type { Batch } from "./jobs/job.ts";
import { runJob } from "./jobs/run.ts";
import { announce, openSink } from "./output/levels.ts";
import type { Highlight } from "./output/render.ts";
import type { Target } from "./output/target.ts";
import { withProgress } from "./progress.ts";
import { checkFlag, fromRefused, phrase } from "./speech.ts";
import { note } from "./terminal.ts";

/** Stops at the first level that cannot be made, since the others have the same options. */
export async function writeBatch(
  { kind, options, count }: Omit<Batch, "seed">,
  target: Target,
  highlight: Highlight,
  threads: number | undefined,
): Promise<void> {
  const given = resolveSeed((options as { seed?: string | number }).seed);
  const seed = checkFlag<string>("seed", seedSchema(LONGEST_BATCH_SEED), given);
  LEVEL_TYPES[kind].check(options);
  const source = { kind, options, count, seed };
  const sink = openSink(target);
  await withProgress(count, target, async (progress) => {
    const spans = [{ start: 0, end: count }];
    for await (const { made, refused, notes } of runJob(
      { source, target, highlight },
      spans,
      threads,
    )) {
      if (notes.length > 0) progress.pause(() => notes.forEach(note));
      const [first] = refused;
      const before = made.filter(({ index }) => first === undefined || index < first.index);
      await sink.add(before.map(({ files }) => files));
      if (first !== undefined) throw fromRefused(first);
      progress.advance(made.length);
    }
  });
  announce(await sink.finish(), phrase(`${kind}-count`, { count }), seed);
}
