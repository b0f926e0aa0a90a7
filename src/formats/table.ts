import type { LevelKind } from "./level.ts";

export type FormatName =
  "text" | "json" | "jsonl" | "svg" | "png" | "lua" | "tiled" | "csv" | "dot" | "tmx";

export interface Format {
  name: FormatName;
  /** With the dot. The first is the one that is written. */
  extensions: readonly string[];
  /** The kinds of level that it can hold. */
  levels: readonly LevelKind[];
  mediaType: string;
}

const BOTH: readonly LevelKind[] = ["board", "map"];

/** Every format that `writeLevel` writes. */
export const FORMATS: readonly Format[] = [
  { name: "text", extensions: [".txt"], levels: BOTH, mediaType: "text/plain" },
  { name: "json", extensions: [".json"], levels: BOTH, mediaType: "application/json" },
  {
    name: "jsonl",
    extensions: [".jsonl", ".ndjson"],
    levels: BOTH,
    mediaType: "application/jsonl",
  },
  { name: "svg", extensions: [".svg"], levels: BOTH, mediaType: "image/svg+xml" },
  { name: "png", extensions: [".png"], levels: BOTH, mediaType: "image/png" },
  { name: "lua", extensions: [".lua"], levels: BOTH, mediaType: "text/x-lua" },
  { name: "tiled", extensions: [".tmj"], levels: BOTH, mediaType: "application/json" },
  { name: "tmx", extensions: [".tmx"], levels: BOTH, mediaType: "application/xml" },
  { name: "csv", extensions: [".csv"], levels: ["board"], mediaType: "text/csv" },
  { name: "dot", extensions: [".dot", ".gv"], levels: ["map"], mediaType: "text/vnd.graphviz" },
];
