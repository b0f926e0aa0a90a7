/** `--count`: many levels from one set of options. */
import { PathloomError } from "../core/error.ts";
import { LIMITS } from "../core/limits.ts";
import { parse } from "../core/schema.ts";
import { resolveSeed, type Seed, seedSchema } from "../core/seed.ts";
import { plural } from "../core/wording.ts";
import { LEVEL_TYPES } from "../pack/level-types.ts";
import type { Batch } from "./jobs/job.ts";
import { runJob } from "./jobs/run.ts";
import { announce, openSink } from "./output/levels.ts";
import type { Highlight } from "./output/render.ts";
import type { Target } from "./output/target.ts";
import { withProgress } from "./progress.ts";

/** Stops at the first level that cannot be made, since the others have the same options. */
export async function writeBatch(
  { kind, options, count }: Omit<Batch, "seed">,
  target: Target,
  highlight: Highlight,
  threads: number | undefined,
): Promise<void> {
  const given = (options as { seed?: Seed }).seed;
  const seed = parse(seedSchema(LIMITS.batchSeedLength), resolveSeed(given), "a batch's seed");
  LEVEL_TYPES[kind].check(options);
  const source = { kind, options, count, seed: String(seed) };
  const sink = openSink(target);
  await withProgress(count, target, async (progress) => {
    const spans = [{ start: 0, end: count }];
    for await (const { made, refused } of runJob({ source, target, highlight }, spans, threads)) {
      const [first] = refused;
      const before = made.filter(({ index }) => first === undefined || index < first.index);
      await sink.add(before.map(({ files }) => files));
      if (first !== undefined) throw new PathloomError(first.code, first.message);
      progress.advance(made.length);
    }
  });
  announce(await sink.finish(), plural(count, kind), source.seed);
}
