/** The records of a stored map. */
import type { float, int } from "../prelude/numbers.ts";
import type { Dictionary, Value } from "../prelude/values.ts";

/** The room of the node above the top floor. */
export const BOSS = "boss";

export interface MapNode {
  /** The node's index in `nodes`. */
  id: int;
  floor: int;
  /** The rank from the left in a two-pass map, and the grid column otherwise. */
  column: int;
  room: string;
  /** Pixels from the left of the picture. */
  x: float;
  /** Pixels from the top of the picture. */
  y: float;
  /** The ids of the nodes that this one leads to. */
  next: int[];
  /** Marks the burning elite of a Spire map. */
  burning?: boolean;
  /** The encounter, event or boss that the node holds, if its room has `variants`. */
  variant?: string;
  /** The game's own, such as a reward, from its room and variant. Pathloom carries it and never reads it. */
  data?: Dictionary<Value>;
}

/** The size of the drawing, in pixels. */
export interface Picture {
  width: float;
  height: float;
  nodeRadius: float;
}

/** A map as it is stored. */
export interface RouteMap {
  format: "pathloom-map";
  /** 2 if it is laid out in rings. */
  version: 1 | 2;
  /** The algorithm that made the map, such as `"map/2"`. */
  generator?: string;
  seed?: string;
  /** The campaign stage that the map belongs to. */
  stage?: string;
  /** Not counting the boss, which is on the floor with this number. */
  floors: int;
  picture: Picture;
  /** Sorted by floor, then column. */
  nodes: MapNode[];
  /** With `seed`, these make the map again. */
  options?: Dictionary<Value>;
  /** The game's own, such as a time limit. Pathloom carries it and never reads it. */
  data?: Dictionary<Value>;
}

/** The floor on which routes end: the boss's, if there is one. */
export function lastFloor(map: RouteMap): int {
  const { floors, nodes } = map;
  return nodes[nodes.length - 1].floor === floors ? floors : floors - 1;
}

/** The first node of each floor, the boss's too, and at the end the number of nodes. */
export function listFloorStarts(nodes: readonly MapNode[], floors: int): int[] {
  const starts: int[] = [];
  for (const node of nodes) {
    while (starts.length <= node.floor) starts.push(node.id);
  }
  while (starts.length <= floors + 1) starts.push(nodes.length);
  return starts;
}
