/** Runs a job on this thread or on workers, giving its levels in order either way. */
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Chunker } from "./chunks.ts";
import { type Job, type Outcome, prepareJob, type Span } from "./job.ts";

/** About what starting workers costs, so a job that ends sooner is better off without them. */
const WORKERS_PAY_AFTER_MILLISECONDS = 250;
/** Enough that a slow chunk leaves no thread idle. Memory holds no more than these. */
const CHUNKS_AHEAD_PER_THREAD = 4;
/** Left alone, each worker's heap swells over a long run, though it holds nothing for long. */
const WORKER_NURSERY_MB = 8;

async function* runHere(job: Job, chunker: Chunker, patience: number): AsyncGenerator<Outcome> {
  const work = prepareJob(job);
  for (let spent = 0; spent < patience; ) {
    const chunk = chunker.next();
    if (chunk === undefined) return;
    const outcome = await work(chunk);
    chunker.learn(chunk, outcome.milliseconds);
    spent += outcome.milliseconds;
    yield outcome;
    // Lets the progress bar have its turn.
    await setImmediate();
  }
}

async function* runOnWorkers(job: Job, chunker: Chunker, threads: number): AsyncGenerator<Outcome> {
  let chunk = chunker.next();
  if (chunk === undefined) return;
  const { Tinypool } = await import("tinypool");
  (await import("node:worker_threads")).setEnvironmentData("job", job);
  const pool = new Tinypool({
    filename: new URL("./worker.js", import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxYoungGenerationSizeMb: WORKER_NURSERY_MB },
  });

  function start(span: Span): Promise<Outcome> {
    const running: Promise<Outcome> = pool.run(span);
    // A failure is met where the chunk is awaited, or not at all if the run has stopped by then.
    running.then(({ milliseconds }) => chunker.learn(span, milliseconds)).catch(() => {});
    return running;
  }

  try {
    const queue: Promise<Outcome>[] = [];
    while (chunk !== undefined || queue.length > 0) {
      if (chunk !== undefined && queue.length < threads * CHUNKS_AHEAD_PER_THREAD) {
        queue.push(start(chunk));
        chunk = chunker.next();
      } else {
        yield await (queue.shift() as Promise<Outcome>);
      }
    }
  } finally {
    await pool.destroy();
  }
}

/** @param threads Default: this one at first, and then one for each core if the job goes on. */
export async function* runJob(
  job: Job,
  spans: readonly Span[],
  threads?: number,
): AsyncGenerator<Outcome> {
  const levels = spans.reduce((sum, { start, end }) => sum + end - start, 0);
  const useful = Math.min(threads ?? availableParallelism(), levels);
  const chunker = new Chunker(spans);
  if (useful <= 1) return yield* runHere(job, chunker, Number.POSITIVE_INFINITY);
  if (threads === undefined) yield* runHere(job, chunker, WORKERS_PAY_AFTER_MILLISECONDS);
  yield* runOnWorkers(job, chunker, useful);
}
