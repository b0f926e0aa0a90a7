import { JOBS, type JobName } from "./jobs.ts";
import { type Refusal, toRefusal } from "./refusal.ts";

export type Reply<Output = unknown> =
  { type: "partial" | "done"; output: Output } | { type: "refused"; refusal: Refusal };

function reply(message: Reply): void {
  postMessage(message);
}

addEventListener("message", async ({ data }: MessageEvent<{ name: JobName; input: never }>) => {
  const job: (input: never, report: (output: unknown) => void) => unknown = JOBS[data.name];
  try {
    const output = await job(data.input, (output) => reply({ type: "partial", output }));
    reply({ type: "done", output });
  } catch (error) {
    reply({ type: "refused", refusal: toRefusal(error) });
  }
});
