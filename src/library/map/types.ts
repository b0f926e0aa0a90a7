import type * as kernel from "../../kernel/map/records.ts";
import type { SavedRun as Saved } from "../../kernel/map/run/run.ts";
import type { RecordedMapOptions } from "./options.ts";

export type { MapNode, Picture } from "../../kernel/map/records.ts";
export type { MapAnalysis, RoomCounts, ScoredRoute } from "../../kernel/map/routes/analyze.ts";
export type * from "./options.ts";

/** A map as it is stored. */
export interface RouteMap extends Omit<kernel.RouteMap, "options"> {
  /** With `seed`, these make the map again. */
  options?: RecordedMapOptions;
}

/** A map fresh from `generateMap`, which records how to make it again. */
export interface GeneratedMap extends RouteMap {
  generator: string;
  seed: string;
  options: RecordedMapOptions;
}

/** Why `MapRun.visit` refused a node. */
export type VisitRefusal = "unknown-node" | "finished" | "not-linked";

/** A refused visit changes nothing. */
export type VisitResult =
  { ok: true; node: kernel.MapNode } | { ok: false; reason: VisitRefusal; message: string };

/** A `MapRun` as plain JSON. */
export interface SavedRun extends Omit<Saved, "map"> {
  map: RouteMap;
}
