import { check } from "../../core/check.ts";
import { glimpse } from "../../core/glimpse.ts";
import { readOptions } from "../../core/options.ts";
import { invalid, type Phrase, Refusal, say } from "../../core/refusal.ts";
import {
  defaulted,
  flag,
  listOf,
  oneOf,
  optional,
  optionsOf,
  recordOf,
  required,
  type Schema,
  UNBOUNDED,
  versionOf,
  whole,
} from "../../core/schema.ts";
import { flags } from "../../prelude/lists.ts";
import type { int } from "../../prelude/numbers.ts";
import {
  asFloat,
  asInt,
  asList,
  type Dictionary,
  fieldOf,
  isWhole,
  type Value,
} from "../../prelude/values.ts";
import { orderedMapOf, readOrderedMap, STORED_MAP } from "../check/stored.ts";
import type { RouteMap } from "../records.ts";

/** Where a run stands before its first visit. */
const NOWHERE: int = -1;

export const VISIT_OPTIONS: Schema = optionsOf([
  defaulted("fly", flag(), false, "go to any node of the next floor, linked or not"),
]);

const STORED_RUN: Schema = recordOf([
  required("format", oneOf(["pathloom-run"]), ""),
  required("version", versionOf("pathloom-run", 2), ""),
  required("map", STORED_MAP, ""),
  required("visited", listOf(whole(0, UNBOUNDED)), "the ids of the nodes visited, in order"),
  optional("flown", listOf(whole(0, UNBOUNDED)), "the ids of those that were reached by no link"),
]);

const FLOORS_AHEAD: Schema = whole(0, UNBOUNDED);

export interface SavedRun {
  format: "pathloom-run";
  /** 2 if the run has a flight or a map in rings. */
  version: 1 | 2;
  map: RouteMap;
  /** The ids of the nodes visited, in order. */
  visited: int[];
  /** The ids of those that were flown to where no link led. */
  flown?: int[];
}

/** What came of a visit. One that was not `ok` changed nothing, and has a reason and a phrase. */
export interface Visit {
  ok: boolean;
  /** `unknown-node`, `finished` or `not-linked`. */
  reason?: string;
  phrase?: Phrase;
}

/** One player's way up a map. Nodes are their ids. */
export class Run {
  /** A face replaces it when the game changes a link. */
  map: RouteMap;
  private readonly trail: int[] = [];

  /** @param map One that `newRun` would take. */
  constructor(map: RouteMap) {
    this.map = map;
  }

  /** The node that the player is on, or `NOWHERE`. */
  current(): int {
    return this.trail.length === 0 ? NOWHERE : this.trail[this.trail.length - 1];
  }

  visited(): int[] {
    return this.trail.slice();
  }

  finished(): boolean {
    return this.choices().length === 0;
  }

  /** The nodes that a link leads to, or at first those of floor 0. */
  choices(): int[] {
    if (this.trail.length === 0) return this.nextFloor();
    return this.map.nodes[this.current()].next.slice();
  }

  /** Only bad `options` are refused. */
  visit(id: Value, options: Value): Visit | Refusal {
    const checked = readOptions(VISIT_OPTIONS, options, "visit-options");
    if (checked instanceof Refusal) return checked;
    return this.go(id, checked.flag("fly"));
  }

  /** A visit from a save. */
  retrace(id: Value, isFlying: boolean): Refusal | undefined {
    const { phrase } = this.go(id, isFlying);
    if (phrase === undefined) return undefined;
    const field = ["visited", `${this.trail.length}`];
    return invalid("damaged-run", { field, fault: phrase }, [field]);
  }

  private go(id: Value, isFlying: boolean): Visit {
    const last = this.map.nodes.length - 1;
    if (!isWhole(id) || asFloat(id) < 0 || asFloat(id) > last) {
      return refuseVisit("unknown-node", "no-such-node", { first: 0, last, got: glimpse(id) });
    }
    const node = asInt(id);
    const choices = isFlying ? this.nextFloor() : this.choices();
    if (choices.length === 0) return refuseVisit("finished", "run-over", {});
    if (choices.indexOf(node) < 0) {
      return refuseVisit("not-linked", "node-not-ahead", { node, choices });
    }
    this.trail.push(node);
    return { ok: true };
  }

  /** Every node that links can still lead to, in order of id. */
  reachable(): int[] {
    const { nodes } = this.map;
    const isReached = flags(nodes.length, false);
    for (const id of this.choices()) isReached[id] = true;
    const reached: int[] = [];
    // Links lead to higher ids, so one pass in order finds them all.
    for (const node of nodes) {
      if (!isReached[node.id]) continue;
      reached.push(node.id);
      for (const to of node.next) isReached[to] = true;
    }
    return reached;
  }

  /** The nodes of every floor up to `floorsAhead` above the current one. */
  visible(floorsAhead: Value): int[] | Refusal {
    const checked = check(FLOORS_AHEAD, floorsAhead, "floors-ahead", []);
    if (checked instanceof Refusal) return checked;
    const ahead = asInt(checked.value);
    const seen: int[] = [];
    for (const node of this.map.nodes) {
      if (node.floor - this.trail.length < ahead) seen.push(node.id);
    }
    return seen;
  }

  /** Takes back the last visit. Returns false if there was none. */
  undo(): boolean {
    if (this.trail.length === 0) return false;
    this.trail.pop();
    return true;
  }

  /** The run on a copy of the map as the game now holds it, without the game's own fields. */
  save(held: Value): SavedRun | Refusal {
    const map = readOrderedMap(held, ["map"]);
    if (map instanceof Refusal) return map;
    const { trail } = this;
    // The game may have changed the map under the trail, and a save must be one that can be restored.
    const again = new Run(map);
    const flown: int[] = [];
    for (const id of trail) {
      const isFlying = again.choices().indexOf(id) < 0;
      if (isFlying) flown.push(id);
      const refusal = again.retrace(id, isFlying);
      if (refusal !== undefined) return refusal;
    }
    const saved: SavedRun = {
      format: "pathloom-run",
      version: map.version,
      map,
      visited: trail.slice(),
    };
    if (flown.length === 0) return saved;
    // A reader of version 1 would take a flight for damage.
    saved.version = 2;
    saved.flown = flown;
    return saved;
  }

  private nextFloor(): int[] {
    const ids: int[] = [];
    for (const node of this.map.nodes) {
      if (node.floor === this.trail.length) ids.push(node.id);
    }
    return ids;
  }
}

/** A run on a copy of the map. */
export function newRun(given: Value): Run | Refusal {
  const map = readOrderedMap(given, []);
  if (map instanceof Refusal) return map;
  return new Run(map);
}

/** Plays a save's visits again, so that a damaged one is refused. */
export function restoreRun(saved: Value): Run | Refusal {
  const checked = check(STORED_RUN, saved, "the-saved-run", []);
  if (checked instanceof Refusal) return checked;
  const map = orderedMapOf(fieldOf(checked.value, "map"), []);
  if (map instanceof Refusal) return map;
  const run = new Run(map);
  const flown: int[] = [];
  const flights = fieldOf(checked.value, "flown");
  if (flights !== undefined) {
    for (const id of asList(flights)) flown.push(asInt(id));
  }
  for (const id of asList(fieldOf(checked.value, "visited"))) {
    const refusal = run.retrace(id, flown.indexOf(asInt(id)) >= 0);
    if (refusal !== undefined) return refusal;
  }
  return run;
}

function refuseVisit(reason: string, sentence: string, details: Dictionary<Value>): Visit {
  return { ok: false, reason, phrase: say(sentence, details) };
}
