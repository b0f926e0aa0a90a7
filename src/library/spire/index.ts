export { PathloomError } from "../error.ts";
export { generateSpireMap } from "./generate.ts";
export type * from "./types.ts";
