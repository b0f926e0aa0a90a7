/** What a worker thread runs: it answers each span that it is sent with its outcome. */
import { getEnvironmentData } from "node:worker_threads";
import { type Job, prepareJob } from "./job.ts";

export default prepareJob(getEnvironmentData("job") as Job);
