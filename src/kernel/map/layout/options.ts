import type { Options } from "../../core/options.ts";
import {
  defaulted,
  dictionaryOf,
  type Entry,
  oneOf,
  optional,
  optionsOf,
  type Schema,
  whole,
} from "../../core/schema.ts";
import type { int } from "../../prelude/numbers.ts";
import { spanKeyForm } from "../options/spans.ts";

const MOST_PIXELS: int = 10_000;

const SPACINGS: readonly Entry[] = [
  pixels("floorSpacing", 1, 80, "the least pixels between floors"),
  pixels("nodeSpacing", 1, 80, "the least pixels between a floor's nodes"),
  pixels("jitterAcross", 0, 15, "the most pixels that a node is nudged sideways"),
  pixels("jitterAlong", 0, 20, "the most pixels that a node is nudged off its floor"),
];

const LAYOUT_OPTIONS: Schema = optionsOf([
  defaulted(
    "orientation",
    oneOf(["up", "down", "left", "right", "inward", "outward"]),
    "up",
    "the way that a run travels across the picture",
  ),
  SPACINGS[0],
  SPACINGS[1],
  SPACINGS[2],
  SPACINGS[3],
  pixels("nodeRadius", 1, 14, "the radius of a node's disc in pixels"),
  optional(
    "at",
    dictionaryOf(spanKeyForm(), floorLayoutForm()),
    "for a span of floors, or boss, their own spacings and jitters; floorSpacing is from the floor below",
  ),
]);

export const LAYOUT_OPTION: Entry = optional(
  "layout",
  LAYOUT_OPTIONS,
  "where the nodes are drawn, in pixels",
);

export function layoutOptions(options: Options): Options {
  return options.within("layout", LAYOUT_OPTIONS);
}

/** A floor's own spacings have no defaults: what it leaves out is the layout's. */
function floorLayoutForm(): Schema {
  const entries: Entry[] = [];
  for (const entry of SPACINGS) entries.push(optional(entry.name, entry.schema, entry.help));
  return optionsOf(entries);
}

function pixels(name: string, least: int, usual: int, help: string): Entry {
  return defaulted(name, whole(least, MOST_PIXELS), usual, help);
}
