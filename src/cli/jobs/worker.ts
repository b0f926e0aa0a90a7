/** The entry of a worker thread, which answers each span that it is sent with its outcome. */
import { parentPort, workerData } from "node:worker_threads";
import { type Job, prepareJob, type Span } from "./job.ts";

const work = prepareJob(workerData as Job);
parentPort?.on("message", async (span: Span) => parentPort?.postMessage(await work(span)));
