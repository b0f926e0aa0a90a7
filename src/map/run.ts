import type * as v from "valibot";
import { PathloomError } from "../core/error.ts";
import { formatHeader, listOf, parse, storedObject, wholeNumber } from "../core/schema.ts";
import { show } from "../core/wording.ts";
import { parseOrderedMap } from "./routes.ts";
import { mapSchema, parseMap } from "./schema.ts";
import type { MapNode, RouteMap, SavedRun, VisitRefusal, VisitResult } from "./types.ts";

function storedRunSchema(): v.GenericSchema<SavedRun> {
  const { format, version } = formatHeader("pathloom-run");
  return storedObject({ format, version, map: mapSchema, visited: listOf(wholeNumber(0)) });
}

/** A saved `MapRun`. */
const savedRunSchema: v.GenericSchema<SavedRun> = /* @__PURE__ */ storedRunSchema();

/**
 * One player's way up a map: the object that a game's UI drives.
 *
 * @example
 * const run = new MapRun(generateMap());
 * while (!run.finished) run.visit(run.choices()[0].id);
 */
export class MapRun {
  /** The map that was given. The nodes that the run returns are its own, not copies. */
  readonly map: RouteMap;
  private readonly trail: MapNode[];

  constructor(map: RouteMap) {
    parseOrderedMap(map);
    this.map = map;
    this.trail = [];
  }

  /** Continues a run from what `save` returned. A damaged save is refused as `invalid-input`. */
  static restore(saved: SavedRun): MapRun {
    const { map, visited } = parse(savedRunSchema, saved, "the saved run");
    const run = new MapRun(map);
    visited.forEach((id, step) => {
      const result = run.visit(id);
      if (result.ok) return;
      const message = `the saved run is damaged at visited[${step}]: ${result.message}`;
      throw new PathloomError("invalid-input", message, [["visited", String(step)]]);
    });
    return run;
  }

  /** The node that the player is on, or null before the first visit. */
  get current(): MapNode | null {
    return this.trail.length === 0 ? null : this.trail[this.trail.length - 1];
  }

  /** The nodes visited so far, in order. */
  get visited(): MapNode[] {
    return this.trail.slice();
  }

  /** Whether there is nowhere left to go. */
  get finished(): boolean {
    return this.choices().length === 0;
  }

  /** The nodes that may be visited next: at first, those of floor 0. */
  choices(): MapNode[] {
    const { current, map } = this;
    if (current === null) return map.nodes.filter(({ floor }) => floor === 0);
    return current.next.map((id) => map.nodes[id]);
  }

  /** Moves to one of the `choices`. Any other id changes nothing, and the result says why. */
  visit(id: number): VisitResult {
    const choices = this.choices();
    const node = choices.find((choice) => choice.id === id);
    if (node !== undefined) {
      this.trail.push(node);
      return { ok: true, node };
    }
    const count = this.map.nodes.length;
    if (!Number.isInteger(id) || id < 0 || id >= count) {
      return refuse("unknown-node", `a node's id is from 0 to ${count - 1}, got ${show(id)}`);
    }
    if (choices.length === 0) return refuse("finished", "the run is over: there is no next node");
    const ids = choices.map((choice) => choice.id).join(", ");
    return refuse("not-linked", `node ${id} is not one step ahead: choose from ${ids}`);
  }

  /** Every node that can still be visited, in order of id. */
  reachable(): MapNode[] {
    const ids = new Set(this.choices().map(({ id }) => id));
    // Links lead to higher ids, so one pass in order finds them all.
    return this.map.nodes.filter(({ id, next }) => {
      if (!ids.has(id)) return false;
      for (const to of next) ids.add(to);
      return true;
    });
  }

  /**
   * The nodes to show under fog: every floor up to `floorsAhead` above the current one, reachable or
   * not. Before the first visit, floor 0 is one floor ahead.
   */
  visible(floorsAhead: number): MapNode[] {
    if (floorsAhead !== Infinity) parse(wholeNumber(0), floorsAhead, "floorsAhead");
    return this.map.nodes.filter(({ floor }) => floor < this.trail.length + floorsAhead);
  }

  /** Takes back the last visit. Returns false if there was none. */
  undo(): boolean {
    return this.trail.pop() !== undefined;
  }

  /** The run as plain JSON, with a copy of the map that leaves out any fields the game has added. */
  save(): SavedRun {
    const visited = this.trail.map(({ id }) => id);
    return { format: "pathloom-run", version: 1, map: parseMap(this.map), visited };
  }
}

function refuse(reason: VisitRefusal, message: string): VisitResult {
  return { ok: false, reason, message };
}
