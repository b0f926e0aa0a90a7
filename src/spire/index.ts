export { PathloomError } from "../core/error.ts";
export { generateSpireMap } from "./generate.ts";
export type * from "./types.ts";
