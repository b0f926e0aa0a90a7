import { loadDetector } from "./detector.ts";
import { JOBS, type JobName } from "./jobs.ts";
import { type Refusal, toRefusal } from "./refusal.ts";

export type Reply<Output = unknown> =
  { type: "partial" | "done"; output: Output } | { type: "refused"; refusal: Refusal };

interface Request {
  name: JobName;
  input: never;
  /** Where the detector of encodings is, if the job has files. */
  detector?: string;
}

function reply(message: Reply): void {
  postMessage(message);
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  const job: (input: never, report: (output: unknown) => void) => unknown = JOBS[data.name];
  try {
    if (data.detector !== undefined) await loadDetector(data.detector);
    const output = await job(data.input, (output) => reply({ type: "partial", output }));
    reply({ type: "done", output });
  } catch (error) {
    reply({ type: "refused", refusal: toRefusal(error) });
  }
});
