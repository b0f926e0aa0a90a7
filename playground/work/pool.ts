import detectorPath from "../../node_modules/jschardet/dist/jschardet.esm.min.js?url&no-inline";
import type { JobInput, JobName, JobOutput } from "./jobs.ts";
import type { Reply } from "./worker.ts";
// Inlined, so that replacing a cancelled worker fetches nothing.
import JobWorker from "./worker.ts?worker&inline";

const idle: Worker[] = [];

interface RunOptions<Output> {
  /** Cancels the job, whose promise then never settles. */
  signal?: AbortSignal;
  onPartial?(output: Output): void;
}

function hasFiles(input: unknown): boolean {
  const { files = {}, order } = input as { files?: object; order?: object };
  return Object.keys(files).length > 0 || (order !== undefined && hasFiles(order));
}

/**
 * Runs a job in a worker of its own, and rejects with a `Refusal`. The library never yields, so
 * the only way to cancel a job is to end its worker.
 */
export function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  { signal, onPartial }: RunOptions<JobOutput<Name>> = {},
): Promise<JobOutput<Name>> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return;
    const worker = idle.pop() ?? new JobWorker();
    function cancel(): void {
      worker.onmessage = null;
      worker.terminate();
    }
    worker.onerror = (event) => {
      cancel();
      reject(event);
    };
    worker.onmessage = ({ data }: MessageEvent<Reply<JobOutput<Name>>>) => {
      if (data.type === "partial") return onPartial?.(data.output);
      signal?.removeEventListener("abort", cancel);
      idle.push(worker);
      if (data.type === "refused") reject(data.refusal);
      else resolve(data.output);
    };
    signal?.addEventListener("abort", cancel);
    const detector = hasFiles(input) ? new URL(detectorPath, location.href).href : undefined;
    worker.postMessage({ name, input, detector });
  });
}
