import type { Options } from "../../core/options.ts";
import { asObject, fieldOf, getEntry, isList, isNull, type Value } from "../../prelude/values.ts";
import { isRinged, readLayout } from "../layout/options.ts";
import { sortedNames } from "./spans.ts";

const SECOND_GENERATION_RULES: readonly string[] = [
  "perFloor",
  "perRouteIn",
  "someRoute",
  "notAfter",
  "after",
  "variants",
  "variantGap",
];

/** The first option given that only generator 2 has; empty if there is none. */
export function findMapNovelty(options: Options): string[] {
  if (options.has("preset") && options.text("preset") === "risky") return ["preset"];
  if (options.has("floors") && isList(options.value("floors"))) return ["floors"];
  if (options.has("starts") && isList(options.value("starts"))) return ["starts"];
  if (options.has("widthAt")) return ["widthAt"];
  if (options.has("pools")) return ["pools"];
  if (options.has("layout") && isRinged(readLayout(options))) return ["layout", "orientation"];
  if (!options.has("rooms")) return [];
  const rooms = options.value("rooms");
  for (const name of sortedNames(rooms)) {
    const rule = newRuleOf(getEntry(asObject(rooms), name));
    if (rule !== "") return ["rooms", name, rule];
  }
  return [];
}

function newRuleOf(room: Value): string {
  if (isNull(room)) return "";
  for (const rule of SECOND_GENERATION_RULES) {
    if (fieldOf(room, rule) !== undefined) return rule;
  }
  return "";
}
