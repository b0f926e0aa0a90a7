/** Runs in Lua and GDScript take a hand-made map that has nothing but its links. */
import { type Checked, check } from "../../core/check.ts";
import { Refusal } from "../../core/refusal.ts";
import {
  listOf,
  oneOf,
  optional,
  recordOf,
  required,
  type Schema,
  versionOf,
  whole,
} from "../../core/schema.ts";
import { type int, MOST_INT } from "../../prelude/numbers.ts";
import { asChecked, type Value } from "../../prelude/values.ts";
import { readOrderedMap } from "../check/stored.ts";

interface LinkedNode {
  id: int;
  next: int[];
}

interface LinkedMap {
  nodes: LinkedNode[];
}

const INDEX: Schema = whole(0, MOST_INT);
const LINKED_NODE: Schema = recordOf([
  required("id", INDEX, ""),
  required("floor", INDEX, ""),
  required("next", listOf(INDEX), ""),
]);
const LINKED_MAP: Schema = recordOf([
  optional("format", oneOf(["pathloom-map"]), ""),
  optional("version", versionOf("pathloom-map", 1), ""),
  required("nodes", listOf(LINKED_NODE), ""),
]);

/**
 * A checked copy of a whole map, or else of its links alone. A `Run` can walk either, but can save
 * only the first.
 */
export function readWalkableMap(given: Value): Checked | Refusal {
  const map = readOrderedMap(given, []);
  if (!(map instanceof Refusal)) return { value: map };
  const links = check(LINKED_MAP, given, "the-map", []);
  if (links instanceof Refusal || !leadsOnward(asChecked<LinkedMap>(links.value))) return map;
  return links;
}

function leadsOnward(map: LinkedMap): boolean {
  const { nodes } = map;
  for (let at = 0; at < nodes.length; at++) {
    if (nodes[at].id !== at) return false;
    for (const to of nodes[at].next) {
      if (to <= at || to >= nodes.length) return false;
    }
  }
  return nodes.length > 0;
}
