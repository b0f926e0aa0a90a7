import type { FloorChoices } from "../floor-choices.ts";
import type { Graph, Neighbours } from "../graph.ts";
import type { RoomRules } from "../rules.ts";

/** A map's links, and the rooms that are being fitted to them. */
export interface Draft {
  graph: Graph;
  /** The nodes that lead to each node. */
  down: Neighbours;
  rules: RoomRules;
  choices: FloorChoices;
  /** Each node's room. */
  rooms: number[];
}

/** For each node, 1 if it holds `room`, and otherwise 0. */
export function markRoom({ rooms }: Draft, room: number): number[] {
  return rooms.map((held) => (held === room ? 1 : 0));
}
