export * from "./library/board/index.ts";
export * from "./library/map/index.ts";
export * from "./library/pack/index.ts";
export * from "./library/spire/index.ts";
