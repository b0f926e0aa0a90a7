/** What a face calls. */
export { PlannedPack, planPack } from "./pack.ts";
