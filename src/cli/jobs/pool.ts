import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Job, Outcome, Span } from "./job.ts";

/** Left alone, each worker's heap swells over a long run, though it holds nothing for long. */
const WORKER_NURSERY_MB = 8;

/** Threads that work on one job. Each span goes to the first that is free. */
export class Pool {
  private readonly workers: Worker[];
  private readonly idle: Worker[];
  private readonly waiting: ((worker: Worker) => void)[] = [];
  /** Why a worker died. No span is begun after that. */
  private failure: unknown;

  constructor(job: Job, threads: number) {
    const resourceLimits = { maxYoungGenerationSizeMb: WORKER_NURSERY_MB };
    const entry = new URL("./worker.js", import.meta.url);
    this.workers = Array.from({ length: threads }, () =>
      new Worker(entry, { workerData: job, resourceLimits }).on("error", (error) => {
        this.failure = error;
      }),
    );
    this.idle = this.workers.slice();
  }

  async run(span: Span): Promise<Outcome> {
    const worker = this.idle.pop() ?? (await new Promise<Worker>((use) => this.waiting.push(use)));
    try {
      if (this.failure !== undefined) throw this.failure;
      worker.postMessage(span);
      return (await once(worker, "message"))[0];
    } finally {
      const next = this.waiting.shift();
      if (next === undefined) this.idle.push(worker);
      else next(worker);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }
}
