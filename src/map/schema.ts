import * as v from "valibot";
import { LIMITS } from "../core/limits.ts";
import {
  formatHeader,
  limitedNumber,
  listOf,
  mustBe,
  numberBetween,
  option,
  storedObject,
  text,
  trueOrFalse,
  wholeNumber,
  withinLimit,
} from "../core/schema.ts";
import type { MapNode, RouteMap } from "../library/map/types.ts";
import { mapOptionEntries, roomName } from "./option-schema.ts";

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
