import * as v from "valibot";
import { PathloomError } from "../core/error.ts";
import { LIMITS } from "../core/limits.ts";
import {
  formatHeader,
  limitedNumber,
  listOf,
  mustBe,
  numberBetween,
  option,
  parse,
  showField,
  storedObject,
  text,
  trueOrFalse,
  wholeNumber,
  withinLimit,
} from "../core/schema.ts";
import { mapOptionEntries, roomName } from "./option-schema.ts";
import type { MapNode, RouteMap } from "./types.ts";

const MOST_NODES = LIMITS.floors * LIMITS.floorWidth + 1;
const FARTHEST_PIXEL = 1e12;

function nodeSchema(): v.GenericSchema<MapNode> {
  const pixel = numberBetween(-FARTHEST_PIXEL, FARTHEST_PIXEL);
  return storedObject({
    id: wholeNumber(0),
    floor: wholeNumber(0),
    column: wholeNumber(0),
    room: roomName(),
    x: pixel,
    y: pixel,
    next: v.pipe(
      listOf(wholeNumber(0)),
      v.maxLength(LIMITS.floorWidth, withinLimit(`at most ${LIMITS.floorWidth} links`)),
    ),
    burning: option(trueOrFalse(), "Marks the burning elite of a Spire map."),
  });
}

function storedMapSchema(): v.GenericSchema<RouteMap> {
  const { format, version } = formatHeader("pathloom-map");
  const size = numberBetween(0, FARTHEST_PIXEL);
  const spireEntries = {
    act: option(wholeNumber(1), "Spire maps only: the act."),
    ascension: option(wholeNumber(0), "Spire maps only: the ascension level."),
  };
  return storedObject({
    format,
    version,
    generator: option(text(), "The algorithm that made the map."),
    seed: option(text(), "With the options, makes the map again."),
    stage: option(text(), "The campaign stage that the map belongs to."),
    floors: limitedNumber(1, LIMITS.floors),
    picture: storedObject({ width: size, height: size, nodeRadius: size }),
    nodes: v.pipe(
      listOf(nodeSchema()),
      v.minLength(1, mustBe("a list of at least one node")),
      v.maxLength(MOST_NODES, withinLimit(`at most ${MOST_NODES} nodes`)),
    ),
    options: option(
      storedObject(Object.assign(spireEntries, mapOptionEntries(storedObject))),
      "The options that made the map.",
    ),
  });
}

/** A stored map. */
export const mapSchema: v.GenericSchema<RouteMap> = /* @__PURE__ */ storedMapSchema();

/**
 * A copy of a stored map, without the fields that this release does not know. Every id and floor in
 * it can be looked up; whether its links make sense is for `checkMap` to say.
 */
export function parseMap(input: unknown): RouteMap {
  const map = parse(mapSchema, input, "the map");
  const { nodes, floors } = map;
  const widths: number[] = new Array(floors + 1).fill(0);
  const rooms = new Set<string>();
  nodes.forEach((node, index) => {
    if (node.id !== index) {
      throw nodeFault(index, "id", `must be ${index}, its index in nodes, got ${node.id}`);
    }
    if (node.floor > floors) {
      const fault = `is ${node.floor}, above the map's ${floors} floors and boss: raise floors`;
      throw nodeFault(index, "floor", fault);
    }
    const stray = node.next.find((id) => id >= nodes.length);
    if (stray !== undefined) {
      throw nodeFault(index, "next", `names node ${stray}, but the ids end at ${nodes.length - 1}`);
    }
    if (++widths[node.floor] > LIMITS.floorWidth) {
      throw pastLimit(`floor ${node.floor} must have at most ${LIMITS.floorWidth} nodes`);
    }
    if (node.room !== "boss" && rooms.add(node.room).size > LIMITS.roomTypes) {
      throw pastLimit(`it must have at most ${LIMITS.roomTypes} room types`);
    }
  });
  return map;
}

function nodeFault(index: number, key: string, fault: string): PathloomError {
  const field = ["nodes", String(index), key];
  return new PathloomError("invalid-input", `${showField(field)} ${fault}`, [field]);
}

function pastLimit(limit: string): PathloomError {
  return new PathloomError("too-large", `the map is past the limit: ${limit}`, [["nodes"]]);
}
