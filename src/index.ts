export * from "./library/board/index.ts";
export * from "./library/map/index.ts";
export * from "./library/spire/index.ts";
export * from "./pack/index.ts";
