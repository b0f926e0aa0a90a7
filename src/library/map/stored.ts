import { readMap } from "../../kernel/map/index.ts";
import type { FieldPath } from "../error.ts";
import type { RouteMap } from "./types.ts";
import { voice } from "./voice.ts";

/** A checked copy of a stored map. Whether its links make sense is for `checkMap` to say. */
export function parseMap(input: unknown, within: FieldPath = []): RouteMap {
  return voice.answer(readMap(input, within)) as RouteMap;
}
