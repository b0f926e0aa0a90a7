export { generatePack, planPack } from "./pack.ts";
export type * from "./types.ts";
