import * as v from "valibot";
import { LIMITS } from "../core/limits.ts";
import {
  limitedNumber,
  listOf,
  mustBe,
  numberBetween,
  oneOf,
  option,
  optionsObject,
  text,
  trueOrFalse,
  wholeNumber,
  withinLimit,
} from "../core/schema.ts";
import { seedSchema } from "../core/seed.ts";
import type {
  Bounds,
  LayoutOptions,
  MapOptions,
  Orientation,
  RoomOptions,
} from "../library/map/types.ts";
import { dictionaryOf } from "./dictionary.ts";

const MOST_WALKS = 256;
const MOST_PIXELS = 10_000;
const MOST_WEIGHT = 1e9;
const LONGEST_ROOM_NAME = 100;

/** Options refuse a name that they do not know, and a stored map passes over it. */
type ObjectMaker = <Entries extends v.ObjectEntries>(
  entries: Entries,
) => v.GenericSchema<v.InferOutput<v.ObjectSchema<Entries, undefined>>>;

function bounds(each: v.GenericSchema<number>): v.GenericSchema<Bounds> {
  const message = mustBe("two numbers, [least, most]");
  const pair = v.pipe(v.array(each, message), v.length(2, message));
  return pair as v.GenericSchema as v.GenericSchema<Bounds>;
}

export function roomName(): v.GenericSchema<string> {
  const message = mustBe(`a room name of 1 to ${LONGEST_ROOM_NAME} characters`);
  return v.pipe(
    v.string(message),
    v.minLength(1, message),
    v.maxLength(LONGEST_ROOM_NAME, message),
  );
}

function roomSchema(object: ObjectMaker): v.GenericSchema<RoomOptions> {
  const floor = v.nullable(wholeNumber(-LIMITS.floors, LIMITS.floors));
  const count = v.nullable(bounds(wholeNumber(0)));
  return object({
    weight: option(
      numberBetween(0, MOST_WEIGHT),
      "Relative odds where the rules leave a choice. 0 means only on fixed floors. Default: 1.",
    ),
    minFloor: option(floor, "The room's lowest floor. A negative one counts from the top."),
    maxFloor: option(floor, "The room's highest floor. A negative one counts from the top."),
    repeat: option(trueOrFalse(), "When false, the room is never at both ends of a link."),
    total: option(count, "How many the whole map has: [least, most]."),
    perRoute: option(count, "How many every route passes, fixed floors included: [least, most]."),
    maxGap: option(
      v.nullable(wholeNumber(0)),
      "No route has more than this many nodes in a row without the room.",
    ),
    label: option(text(), "What a drawing calls the room."),
    color: option(text(), "The room's colour in a drawing."),
    icon: option(text(), "The name of a built-in icon, or a short text such as an emoji."),
  });
}

export function layoutSchema(object: ObjectMaker): v.GenericSchema<LayoutOptions> {
  const size = wholeNumber(1, MOST_PIXELS);
  const jitter = wholeNumber(0, MOST_PIXELS);
  return object({
    orientation: option(
      oneOf<Orientation>(["up", "down", "left", "right"]),
      "The way that a run travels. Default: up.",
    ),
    floorSpacing: option(size, "The least distance between floors. Default: 80."),
    nodeSpacing: option(size, "The least distance between a floor's nodes. Default: 80."),
    jitterAcross: option(jitter, "The most that a node is nudged sideways. Default: 15."),
    jitterAlong: option(jitter, "The most that a node is nudged off its floor. Default: 20."),
    nodeRadius: option(size, "The radius of a node's disc. Default: 14."),
  });
}

/** The entries are in the order in which a map records them, which parsing then keeps. */
export function mapOptionEntries(object: ObjectMaker): v.ObjectEntries {
  const width = limitedNumber(1, LIMITS.floorWidth);
  const floorKey = v.pipe(
    v.string(),
    v.regex(/^(0|-?[1-9]\d*)$/, mustBe("a floor number, such as 0 or -1")),
  );
  return {
    seed: option(seedSchema(LIMITS.seedLength), "The same seed and options give the same map."),
    preset: option(
      oneOf(["standard", "balanced", "bare"]),
      "The rules that rooms and fixed merge into. Default: standard, or none if rooms is given.",
    ),
    floors: option(limitedNumber(1, LIMITS.floors), "Floors, not counting the boss. Default: 15."),
    method: option(oneOf(["two-pass", "walk"]), "How floors are linked. Default: two-pass."),
    width: option(
      v.union([width, bounds(width)], mustBe("a whole number, or [least, most]")),
      "Two-pass only: how many nodes a floor has. Default: [4, 6].",
    ),
    widths: option(
      v.pipe(
        listOf(width),
        v.minLength(1, mustBe("a list with a number for each floor")),
        v.maxLength(LIMITS.floors, withinLimit(`at most ${LIMITS.floors} floors`)),
      ),
      "Two-pass only: the number of nodes on each floor.",
    ),
    branching: option(numberBetween(0, 4), "Two-pass only: how tangled the map is. Default: 1."),
    walks: option(wholeNumber(1, MOST_WALKS), "Walk only: how many walks climb. Default: 6."),
    columns: option(width, "Walk only: the width of the grid. Default: 7."),
    starts: option(width, "Exactly this many nodes on floor 0."),
    boss: option(trueOrFalse(), "Whether a boss follows the top floor. Default: true."),
    rooms: option(
      dictionaryOf(roomName(), v.nullable(roomSchema(object))),
      "The rooms by name. null removes one of the preset's.",
    ),
    fixed: option(
      dictionaryOf(floorKey, v.nullable(roomName())),
      "The room of a whole floor. A negative floor counts from the top. null frees a floor.",
    ),
    distinctForks: option(
      trueOrFalse(),
      "The nodes that one node leads to hold different rooms, except on fixed floors.",
    ),
    layout: option(layoutSchema(object), "Where the nodes are drawn, in pixels."),
  };
}

/** The options of `generateMap`, which are also the contents of a rules file. */
export const mapOptionsSchema: v.GenericSchema<MapOptions> = optionsObject(
  mapOptionEntries(optionsObject),
);
