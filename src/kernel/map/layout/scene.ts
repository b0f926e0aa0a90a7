import type { int } from "../../prelude/numbers.ts";
import type { Graph } from "../link/graph.ts";
import type { MapNode, Picture } from "../records.ts";

/** What is to be drawn. */
export interface Scene {
  /** With the boss's floor, if `hasBoss`. */
  graph: Graph;
  hasBoss: boolean;
  /** How many nodes fit side by side. */
  slots: int;
  /** Whether a node stands in its column's slot. If not, each floor is spread evenly. */
  isGrid: boolean;
  /** Each node's room, as an index into `names`. */
  rooms: readonly int[];
  names: readonly string[];
}

export interface MapDrawing {
  picture: Picture;
  nodes: MapNode[];
}
