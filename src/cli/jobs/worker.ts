/** The entry of a worker thread. */
import { workerData } from "tinypool";
import { type Job, prepareJob } from "./job.ts";

export default prepareJob(workerData as Job);
