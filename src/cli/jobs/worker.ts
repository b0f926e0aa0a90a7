/** The entry of a worker thread. */
import { Tinypool } from "tinypool";
import { type Job, prepareJob } from "./job.ts";

export default prepareJob(Tinypool.workerData as Job);
