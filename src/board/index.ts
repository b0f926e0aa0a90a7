export { PathloomError } from "../core/error.ts";
export type * from "./types.ts";
