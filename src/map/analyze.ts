import * as v from "valibot";
import { PathloomError } from "../core/error.ts";
import { numberBetween, optionsObject, parse, wholeNumber } from "../core/schema.ts";
import { dictionaryOf, getEntry, setEntry } from "./dictionary.ts";
import type { Neighbours } from "./graph.ts";
import { countOnRoutes, tallyAbove } from "./route-dp.ts";
import { findRoutes, markReachable, parseOrderedMap, routeStarts, traceBest } from "./routes.ts";
import type {
  MapAnalysis,
  RoomCounts,
  RoomScores,
  RouteMap,
  RouteOptions,
  ScoredRoute,
} from "./types.ts";

/** Small enough that the scores of a route add up to a finite number. */
const MOST_SCORE = 1e300;

/**
 * Counts a map's routes, and how many of each room they pass.
 *
 * @example
 * // Can one route reach three elites from here?
 * analyzeMap(map, { from: node.id }).rooms.elite.maxPerRoute >= 3;
 */
export function analyzeMap(map: RouteMap, options: RouteOptions = {}): MapAnalysis {
  const parsed = parseOrderedMap(map);
  const routes = findRoutes(parsed);
  const starts = routeStarts(parsed, routes, parseFrom(parsed, options));
  const isOnRoute = markReachable(routes.up, starts);
  const rooms: MapAnalysis["rooms"] = {};
  for (const name of listRoomNames(parsed)) {
    const holds = parsed.nodes.map(({ id, room }) => (room === name && isOnRoute[id] ? 1 : 0));
    setEntry(rooms, name, countRoom(routes.up, starts, holds));
  }
  const count = starts.reduce((sum, start) => sum + routes.counts[start], 0);
  return { routes: Math.min(count, Number.MAX_VALUE), rooms };
}

/**
 * The route whose rooms' scores add up to most; the leftmost, if several do.
 *
 * @example
 * bestRoute(map, { elite: 3, shop: 1, monster: -1 }).nodes;
 *
 * @throws PathloomError `impossible` when no route reaches the top, as in a map edited by hand.
 */
export function bestRoute(
  map: RouteMap,
  scores: RoomScores,
  options: RouteOptions = {},
): ScoredRoute {
  const parsed = parseOrderedMap(map);
  const scoresSchema = dictionaryOf(v.string(), numberBetween(-MOST_SCORE, MOST_SCORE));
  const checked = parse(scoresSchema, scores, "scores", ["scores"]);
  const routes = findRoutes(parsed);
  const from = parseFrom(parsed, options);
  const starts = routeStarts(parsed, routes, from);
  if (starts.length === 0) {
    const origin = from === undefined ? "floor 0" : `node ${from}`;
    const message = `no route leads from ${origin} to the top: checkMap lists the dead ends`;
    throw new PathloomError("impossible", message);
  }
  const values = parsed.nodes.map(({ room }) => getEntry(checked, room) ?? 0);
  return traceBest(routes.up, starts, values, tallyAbove(routes.up, values).most);
}

function parseFrom({ nodes }: RouteMap, options: unknown): number | undefined {
  const schema = optionsObject({ from: v.optional(wholeNumber(0, nodes.length - 1)) });
  return parse(schema, options, "route options").from;
}

/** Rooms that the options name are listed even if absent, so that looking one up never fails. */
function listRoomNames({ nodes, options }: RouteMap): string[] {
  const names = new Set(nodes.map(({ room }) => room));
  const declared = options?.rooms ?? {};
  for (const name of Object.keys(declared)) if (declared[name] !== null) names.add(name);
  return Array.from(names).sort();
}

function countRoom(up: Neighbours, starts: readonly number[], holds: number[]): RoomCounts {
  const total = holds.reduce((sum, held) => sum + held, 0);
  if (total === 0) return { total, minPerRoute: 0, maxPerRoute: 0 };
  const [minPerRoute, maxPerRoute] = countOnRoutes(tallyAbove(up, holds), holds, starts);
  return { total, minPerRoute, maxPerRoute };
}
