import { parseBoard } from "../board/schema.ts";
import type { Board, BoardInput } from "../board/types.ts";
import { parseMap } from "../library/map/stored.ts";
import type { RouteMap } from "../library/map/types.ts";

/** A board or a map, told apart by `format`. */
export type Level = Board | RouteMap;

/** What the writers take: a level, or a hand-made board of just `rows`, `cols` and `cells`. */
export type LevelInput = Level | BoardInput;

export type LevelKind = "board" | "map";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isMap(level: Level): level is RouteMap {
  return level.format === "pathloom-map";
}

/** Checks a level's structure, so that no writer meets a number that is really markup. */
export function parseLevel(input: unknown): Level {
  const isMeantAsMap =
    isRecord(input) &&
    (input.format === "pathloom-map" || (input.format === undefined && "nodes" in input));
  return isMeantAsMap ? parseMap(input) : parseBoard(input);
}
