export * from "./library/board/index.ts";
export * from "./map/index.ts";
export * from "./pack/index.ts";
export * from "./spire/index.ts";
