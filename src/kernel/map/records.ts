/** A map as it is stored. The library's types say what each field means. */
import type { float, int } from "../prelude/numbers.ts";
import type { Dictionary, Value } from "../prelude/values.ts";

/** The room of the node above the top floor. */
export const BOSS = "boss";

export interface MapNode {
  id: int;
  floor: int;
  column: int;
  room: string;
  x: float;
  y: float;
  next: int[];
  burning?: boolean;
}

export interface Picture {
  width: float;
  height: float;
  nodeRadius: float;
}

export interface RouteMap {
  format: string;
  version: int;
  generator?: string;
  seed?: string;
  stage?: string;
  floors: int;
  picture: Picture;
  nodes: MapNode[];
  options?: Dictionary<Value>;
}

/** The floor on which routes end: the boss's, if there is one. */
export function lastFloor(map: RouteMap): int {
  const { floors, nodes } = map;
  return nodes[nodes.length - 1].floor === floors ? floors : floors - 1;
}
