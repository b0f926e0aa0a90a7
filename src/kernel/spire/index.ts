/** What a face may call. */
export { generateSpireMap } from "./generate.ts";
export { SPIRE_OPTIONS } from "./options.ts";
