export { PathloomError } from "../core/error.ts";
export { generateMap } from "./generate.ts";
export type * from "./types.ts";
