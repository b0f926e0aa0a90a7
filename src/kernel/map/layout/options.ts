import type { Options } from "../../core/options.ts";
import {
  defaulted,
  type Entry,
  oneOf,
  optional,
  optionsOf,
  type Schema,
  whole,
} from "../../core/schema.ts";
import type { int } from "../../prelude/numbers.ts";

const MOST_PIXELS: int = 10_000;

const LAYOUT_OPTIONS: Schema = optionsOf([
  defaulted(
    "orientation",
    oneOf(["up", "down", "left", "right", "inward", "outward"]),
    "up",
    "the way that a run travels across the picture",
  ),
  pixels("floorSpacing", 1, 80, "the least pixels between floors"),
  pixels("nodeSpacing", 1, 80, "the least pixels between a floor's nodes"),
  pixels("jitterAcross", 0, 15, "the most pixels that a node is nudged sideways"),
  pixels("jitterAlong", 0, 20, "the most pixels that a node is nudged off its floor"),
  pixels("nodeRadius", 1, 14, "the radius of a node's disc in pixels"),
]);

export const LAYOUT_OPTION: Entry = optional(
  "layout",
  LAYOUT_OPTIONS,
  "where the nodes are drawn, in pixels",
);

/** The option `layout`, with every default filled in. */
export interface MapLayout {
  orientation: string;
  floorSpacing: int;
  nodeSpacing: int;
  jitterAcross: int;
  jitterAlong: int;
  nodeRadius: int;
}

export function readLayout(options: Options): MapLayout {
  const layout = options.within("layout", LAYOUT_OPTIONS);
  return {
    orientation: layout.text("orientation"),
    floorSpacing: layout.whole("floorSpacing"),
    nodeSpacing: layout.whole("nodeSpacing"),
    jitterAcross: layout.whole("jitterAcross"),
    jitterAlong: layout.whole("jitterAlong"),
    nodeRadius: layout.whole("nodeRadius"),
  };
}

export function copyOfLayout(layout: MapLayout): MapLayout {
  const { orientation, floorSpacing, nodeSpacing, jitterAcross, jitterAlong, nodeRadius } = layout;
  return { orientation, floorSpacing, nodeSpacing, jitterAcross, jitterAlong, nodeRadius };
}

/** Whether floors are rings, with the boss or the start in the middle. */
export function isRinged(layout: MapLayout): boolean {
  return layout.orientation === "inward" || layout.orientation === "outward";
}

function pixels(name: string, least: int, usual: int, help: string): Entry {
  return defaulted(name, whole(least, MOST_PIXELS), usual, help);
}
