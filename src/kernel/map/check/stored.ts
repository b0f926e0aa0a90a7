/** Reading a stored map. */
import { check } from "../../core/check.ts";
import { DATA_ENTRY } from "../../core/data.ts";
import { MOST_FLOOR_WIDTH, MOST_FLOORS, MOST_ROOM_TYPES } from "../../core/limits.ts";
import { invalid, Refusal, tooLarge } from "../../core/refusal.ts";
import {
  type Entry,
  flag,
  limited,
  listOf,
  numberBetween,
  oneOf,
  optional,
  recordOf,
  required,
  type Schema,
  sized,
  skippable,
  text,
  versionOf,
  whole,
  worded,
} from "../../core/schema.ts";
import { ints } from "../../prelude/lists.ts";
import { type int, MOST_INT } from "../../prelude/numbers.ts";
import { asChecked, type Dictionary, fieldOf, setEntry, type Value } from "../../prelude/values.ts";
import { roomNameForm, variantNameForm } from "../options/forms.ts";
import { refuseFixedKeys } from "../options/merge-fixed.ts";
import { MAP_OPTIONS } from "../options/table.ts";
import { BOSS, type RouteMap } from "../records.ts";
import { findOrderProblems } from "./links.ts";

const MOST_NODES: int = MOST_FLOORS * MOST_FLOOR_WIDTH + 1;
const COUNT: Schema = worded(whole(0, MOST_INT), "whole-from");
const POSITION: Schema = numberBetween(-1e12, 1e12);
const SIZE: Schema = numberBetween(0, 1e12);

export const STORED_NODE: Schema = recordOf([
  required("id", COUNT, ""),
  required("floor", COUNT, ""),
  required("column", COUNT, ""),
  required("room", roomNameForm(), ""),
  required("x", POSITION, ""),
  required("y", POSITION, ""),
  required("next", limited(sized(listOf(COUNT), 0, MOST_FLOOR_WIDTH)), ""),
  optional("burning", flag(), "marks the burning elite of a Spire map"),
  // A game may have given the nodes of a 1.0 map a field of this name, with any value.
  optional(
    "variant",
    skippable(variantNameForm()),
    "the encounter, event or boss that the node holds",
  ),
  DATA_ENTRY,
]);

export const STORED_MAP: Schema = recordOf([
  required("format", oneOf(["pathloom-map"]), ""),
  required("version", versionOf("pathloom-map", 2), ""),
  optional("generator", text(), "the algorithm that made the map"),
  optional("seed", text(), "with the options, makes the map again"),
  optional("stage", text(), "the campaign stage that the map belongs to"),
  required("floors", limited(whole(1, MOST_FLOORS)), ""),
  required(
    "picture",
    recordOf([
      required("width", SIZE, ""),
      required("height", SIZE, ""),
      required("nodeRadius", SIZE, ""),
    ]),
    "",
  ),
  required("nodes", worded(limited(sized(listOf(STORED_NODE), 1, MOST_NODES)), "some-nodes"), ""),
  optional("options", recordedOptions(), "the options that made the map"),
  DATA_ENTRY,
]);

/**
 * A copy of a stored map, without the fields that this release does not know. Every id and floor in
 * it can be looked up; whether its links make sense is for `checkMap` to say.
 *
 * @param within Where the map lies in a larger document.
 */
export function readMap(value: Value, within: readonly string[]): RouteMap | Refusal {
  const checked = check(STORED_MAP, value, "the-map", within);
  if (checked instanceof Refusal) return checked;
  const map = asChecked<RouteMap>(checked.value);
  const refusal = refuseStrays(map, within);
  if (refusal !== undefined) return refusal;
  return map;
}

/** Reads a map, and refuses one whose routes are unclear. */
export function readOrderedMap(value: Value, within: readonly string[]): RouteMap | Refusal {
  const checked = check(STORED_MAP, value, "the-map", within);
  if (checked instanceof Refusal) return checked;
  return orderedMapOf(checked.value, within);
}

/** As `readOrderedMap`, for a copy that has passed `STORED_MAP`. */
export function orderedMapOf(checked: Value, within: readonly string[]): RouteMap | Refusal {
  const map = asChecked<RouteMap>(checked);
  const refusal = refuseStrays(map, within);
  if (refusal !== undefined) return refusal;
  const problems = findOrderProblems(map);
  if (problems.length > 0)
    return new Refusal("invalid-input", problems[0].phrase, [within.concat(["nodes"])]);
  return map;
}

function refuseStrays(map: RouteMap, within: readonly string[]): Refusal | undefined {
  const { options } = map;
  const badKey =
    options === undefined
      ? undefined
      : refuseFixedKeys(fieldOf(options, "fixed"), within.concat(["options"]));
  return badKey ?? refuseNodes(map, within.concat(["nodes"]));
}

function refuseNodes(map: RouteMap, list: string[]): Refusal | undefined {
  const { nodes, floors } = map;
  const widths = ints(floors + 1, 0);
  const rooms: string[] = [];
  for (let index = 0; index < nodes.length; index++) {
    const { id, floor, room, next } = nodes[index];
    if (id !== index) return refuseNode("wrong-node-id", { index, id }, list, index, "id");
    if (floor > floors) return refuseNode("node-too-high", { floor, floors }, list, index, "floor");
    for (const to of next) {
      if (to < nodes.length) continue;
      return refuseNode("link-to-nowhere", { to, last: nodes.length - 1 }, list, index, "next");
    }
    widths[floor]++;
    if (widths[floor] > MOST_FLOOR_WIDTH) {
      return tooLarge("floor-too-wide", { floor, most: MOST_FLOOR_WIDTH }, [list]);
    }
    if (room !== BOSS && rooms.indexOf(room) < 0) rooms.push(room);
    if (rooms.length > MOST_ROOM_TYPES) {
      return tooLarge("map-too-varied", { most: MOST_ROOM_TYPES }, [list]);
    }
  }
  return undefined;
}

function refuseNode(
  reason: string,
  details: Dictionary<Value>,
  list: readonly string[],
  index: int,
  key: string,
): Refusal {
  const field = list.concat([`${index}`, key]);
  setEntry(details, "field", field);
  return invalid(reason, details, [field]);
}

function recordedOptions(): Schema {
  const spireEntries = [
    optional("act", worded(whole(1, MOST_INT), "whole-from"), "Spire maps only: the act"),
    optional("ascension", COUNT, "Spire maps only: the ascension level"),
  ];
  return recordOf(spireEntries.concat(lenient(MAP_OPTIONS).entries));
}

/** The schema for options once they are stored: names that it does not know are passed over. */
function lenient(schema: Schema): Schema {
  const parts: Schema[] = [];
  for (const part of schema.parts) parts.push(lenient(part));
  const entries: Entry[] = [];
  for (const entry of schema.entries) {
    entries.push(optional(entry.name, lenient(entry.schema), entry.help));
  }
  const { least, most, isLimit, isNullable, isSkippable, isNumeral, names, wanted } = schema;
  const kind = schema.kind === "options" ? "record" : schema.kind;
  return {
    kind,
    least,
    most,
    isLimit,
    isNullable,
    isSkippable,
    isNumeral,
    names,
    parts,
    entries,
    hasRequired: false,
    wanted,
  };
}
