/** What a game has put on its map and its nodes. A face holds that map, as it may hold anything. */

import { addOwnFields, ownFields } from "../../core/data.ts";
import { Refusal } from "../../core/refusal.ts";
import { areSameNames } from "../../core/same.ts";
import {
  asList,
  asObject,
  type Dictionary,
  fieldOf,
  namesOf,
  setEntry,
  type Value,
} from "../../prelude/values.ts";
import { STORED_MAP, STORED_NODE } from "../check/stored.ts";
import type { Run } from "./run.ts";

/** A run's save, with all of the map as the game now holds it. */
export function saveRun(run: Run, held: Value): Dictionary<Value> | Refusal {
  const saved = run.save(held);
  if (saved instanceof Refusal) return saved;
  const map = addOwnFields(saved.map, ownFields(held, STORED_MAP), ["map"]);
  if (map instanceof Refusal) return map;
  const nodes: Value[] = [];
  for (const given of asList(fieldOf(held, "nodes"))) {
    const id = nodes.length;
    const node = asObject(saved.map.nodes[id]);
    nodes.push(node);
    // Most nodes have nothing of the game's, and this shows it quickly.
    if (areSameNames(namesOf(node), namesOf(asObject(given)))) continue;
    const added = addOwnFields(node, ownFields(given, STORED_NODE), ["map", "nodes", `${id}`]);
    if (added instanceof Refusal) return added;
  }
  setEntry<Value>(map, "nodes", nodes);
  const whole = asObject(saved);
  setEntry<Value>(whole, "map", map);
  return whole;
}
