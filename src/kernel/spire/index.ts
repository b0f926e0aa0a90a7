/** What a face may call. */
export { generateSpireMap } from "./generate.ts";
