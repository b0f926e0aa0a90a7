/** What a face calls. */
export { PACK_OPTIONS, PlannedPack, planPack } from "./pack.ts";
