import { versionIn } from "../kernel/board/options/stored.ts";
import { STORED_BOARDS } from "../kernel/board/options/stored-schema.ts";
import type { Schema } from "../kernel/core/schema.ts";
import { STORED_MAP } from "../kernel/map/check/stored.ts";
import { OUTDATED_FIELDS } from "../kernel/pack/hand-made.ts";
import { parseBoard } from "../library/board/stored.ts";
import type { Board, BoardInput } from "../library/board/types.ts";
import { parseMap } from "../library/map/stored.ts";
import type { RouteMap } from "../library/map/types.ts";
import { isRecord, without } from "./fields.ts";

/** A board or a map, told apart by `format`. */
export type Level = Board | RouteMap;

/** What the writers take: a level, or a hand-made board of just `rows`, `cols` and `cells`. */
export type LevelInput = Level | BoardInput;

export type LevelKind = "board" | "map";

export function isMap(level: Level): level is RouteMap {
  return level.format === "pathloom-map";
}

/** The table of the kind of level that `input` is meant as. */
export function schemaOfLevel(input: unknown): Schema {
  const isMeantAsMap =
    isRecord(input) &&
    (input.format === "pathloom-map" || (input.format === undefined && "nodes" in input));
  if (isMeantAsMap) return STORED_MAP;
  return STORED_BOARDS[versionIn({ version: isRecord(input) ? Number(input.version) : 0 }) - 1];
}

/** Checks a level's structure, so that no writer meets a number that is really markup. */
export function parseLevel(input: unknown): Level {
  return schemaOfLevel(input) === STORED_MAP ? parseMap(input) : parseBoard(input);
}

/** A board without the fields that are true of it only as it was made. */
export function withoutOutdated<Fields extends object>(board: Fields): Fields {
  return without(board, OUTDATED_FIELDS);
}
