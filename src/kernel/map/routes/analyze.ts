/** What a game may ask of a map's routes. */
import { check } from "../../core/check.ts";
import { readOptions } from "../../core/options.ts";
import { impossible, Refusal } from "../../core/refusal.ts";
import {
  dictionaryOf,
  numberBetween,
  optional,
  optionsOf,
  type Schema,
  text,
  whole,
} from "../../core/schema.ts";
import { floats, ints } from "../../prelude/lists.ts";
import { type float, type int, MOST_INT } from "../../prelude/numbers.ts";
import { sortTexts } from "../../prelude/text.ts";
import {
  asFloat,
  asObject,
  type Dictionary,
  fieldOf,
  getEntry,
  isNull,
  namesOf,
  setEntry,
  type Value,
} from "../../prelude/values.ts";
import { readOrderedMap } from "../check/stored.ts";
import type { RouteMap } from "../records.ts";
import { countFewestChoices, findLongestCorridor, findLongestStreak } from "./dullness.ts";
import { MapRoutes } from "./routes.ts";
import { RouteTally } from "./tally.ts";

/** The largest `float`. JSON could not hold the infinity that lies past it. */
const MOST_ROUTES: float = 1.7976931348623157e308;
/** Small enough that the scores of a route add up to a finite number. */
const SCORES: Schema = dictionaryOf(text(), numberBetween(-1e300, 1e300));

/** For a map of any size. */
export const ROUTE_OPTIONS: Schema = routeOptionsUpTo(MOST_INT);

/** How often one room occurs. */
export interface RoomCounts {
  /** On all the routes together, each node counted once. */
  total: int;
  minPerRoute: int;
  maxPerRoute: int;
}

export interface MapAnalysis {
  /** How many routes there are. Approximate past 2^53. */
  routes: float;
  /** Every room that the map holds or that its options name, the boss included. */
  rooms: Dictionary<RoomCounts>;
  /** The most of one room in a row on any route. */
  longestStreak: int;
  /** The most nodes in a row with only one link onward, as `maxCorridor` counts them. */
  longestCorridor: int;
  /** The fewest forks that any route passes. The choice of a start is not counted. */
  fewestChoices: int;
}

export interface ScoredRoute {
  /** The ids of the route's nodes, from its start to the top. */
  nodes: int[];
  score: float;
}

/** Counts a map's routes, and how many of each room they pass. */
export function analyzeMap(given: Value, options: Value): MapAnalysis | Refusal {
  const map = readOrderedMap(given, []);
  if (map instanceof Refusal) return map;
  const routes = routesAsked(map, options);
  if (routes instanceof Refusal) return routes;
  return analyzeRoutes(map, routes);
}

export function analyzeRoutes(map: RouteMap, routes: MapRoutes): MapAnalysis {
  const isPassed = routes.markPassed();
  const tally = new RouteTally(routes.onward, routes.starts);
  const rooms: Dictionary<RoomCounts> = {};
  for (const name of listRoomNames(map)) {
    setEntry(rooms, name, countRoom(map, tally, isPassed, name));
  }
  let count: float = 0;
  for (const start of routes.starts) count += routes.counts[start];
  return {
    routes: Math.min(count, MOST_ROUTES),
    rooms,
    longestStreak: findLongestStreak(map, routes, isPassed),
    longestCorridor: findLongestCorridor(map, routes, isPassed),
    fewestChoices: countFewestChoices(routes, tally),
  };
}

/** The route whose rooms' scores add up to most; the leftmost, if several do. */
export function bestRoute(given: Value, scores: Value, options: Value): ScoredRoute | Refusal {
  const map = readOrderedMap(given, []);
  if (map instanceof Refusal) return map;
  const checked = check(SCORES, scores, "route-options", ["scores"]);
  if (checked instanceof Refusal) return checked;
  const routes = routesAsked(map, options);
  if (routes instanceof Refusal) return routes;
  if (routes.starts.length === 0) {
    const from = options === undefined ? undefined : fieldOf(options, "from");
    if (from === undefined) return impossible("no-route", {}, []);
    return impossible("no-route-from", { from }, []);
  }

  // For each node, the most that a route scores from it to the top.
  const worth = floats(map.nodes.length, 0);
  for (let id = worth.length - 1; id >= 0; id--) {
    const score = getEntry(asObject(checked.value), map.nodes[id].room);
    const next = routes.onward.of(id);
    if (score !== undefined) worth[id] = asFloat(score);
    if (next.length > 0) worth[id] += worth[worthiest(next, worth)];
  }
  const nodes: int[] = [];
  let choices = routes.starts;
  while (choices.length > 0) {
    const node = worthiest(choices, worth);
    nodes.push(node);
    choices = routes.onward.of(node);
  }
  return { nodes, score: worth[nodes[0]] };
}

function worthiest(nodes: readonly int[], worth: readonly float[]): int {
  let best = nodes[0];
  for (const node of nodes) {
    if (worth[node] > worth[best] || (worth[node] === worth[best] && node < best)) best = node;
  }
  return best;
}

function routeOptionsUpTo(lastNode: int): Schema {
  const help = "the id of the node to start at; any on floor 0 unless given";
  return optionsOf([optional("from", whole(0, lastNode), help)]);
}

function routesAsked(map: RouteMap, given: Value): MapRoutes | Refusal {
  const options = readOptions(routeOptionsUpTo(map.nodes.length - 1), given, "route-options");
  if (options instanceof Refusal) return options;
  return new MapRoutes(map, options.has("from") ? options.whole("from") : undefined);
}

/** Rooms that the options name are listed even if absent, so that looking one up never fails. */
function listRoomNames(map: RouteMap): string[] {
  const names: string[] = [];
  for (const node of map.nodes) {
    if (names.indexOf(node.room) < 0) names.push(node.room);
  }
  const { options } = map;
  const declared = options === undefined ? undefined : getEntry(options, "rooms");
  if (declared !== undefined) {
    for (const name of namesOf(asObject(declared))) {
      if (!isNull(getEntry(asObject(declared), name)) && names.indexOf(name) < 0) names.push(name);
    }
  }
  sortTexts(names);
  return names;
}

function countRoom(
  map: RouteMap,
  tally: RouteTally,
  isPassed: readonly boolean[],
  name: string,
): RoomCounts {
  const holds = ints(map.nodes.length, 0);
  let total = 0;
  for (const node of map.nodes) {
    if (node.room !== name || !isPassed[node.id]) continue;
    holds[node.id] = 1;
    total++;
  }
  if (total === 0) return { total, minPerRoute: 0, maxPerRoute: 0 };
  const { least, most } = tally.count(holds);
  return { total, minPerRoute: least, maxPerRoute: most };
}
