import type { RouteMap } from "../../library/map/types.ts";
import type { Language } from "../describe.ts";
import { legendRank, roomStyle } from "./room.ts";
import type { Style } from "./types.ts";

/** A map's legend. */
export interface Legend {
  /** The familiar rooms in their usual order, then the others by name. */
  entries: LegendEntry[];
  /** For each node, its index in `entries`. */
  entryOfNode: number[];
}

export interface LegendEntry {
  room: string;
  burning: boolean;
  style: Style;
}

export function legendOf(map: RouteMap, language?: Language): Legend {
  const keys = map.nodes.map(({ room, burning }) => `${room}\0${burning ? 1 : 0}`);
  const roomOf = (key: string): string => key.slice(0, -2);
  const order = Array.from(new Set(keys))
    .sort()
    .sort((a, b) => legendRank(roomOf(a)) - legendRank(roomOf(b)));
  const places = new Map(order.map((key, place) => [key, place]));
  return {
    entries: order.map((key) => {
      const room = roomOf(key);
      const burning = key.endsWith("1");
      return { room, burning, style: roomStyle(room, map.options, burning, language) };
    }),
    entryOfNode: keys.map((key) => places.get(key) ?? 0),
  };
}
