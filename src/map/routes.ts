/** The routes of a stored map. */
import { PathloomError } from "../core/error.ts";
import { zeros } from "../core/zeros.ts";
import type { Neighbours } from "./graph.ts";
import { findOrderProblems, lastFloor } from "./link-problems.ts";
import { parseMap } from "./schema.ts";
import type { RouteMap, ScoredRoute } from "./types.ts";

export interface Routes {
  /** The links that lead on to the top. One into a dead end is on no route, and is left out. */
  up: Neighbours;
  /** For each node, how many routes lead from it to the top. */
  counts: number[];
}

/** Parses a map, and refuses one whose routes are unclear. */
export function parseOrderedMap(input: unknown): RouteMap {
  const map = parseMap(input);
  const problems = findOrderProblems(map);
  if (problems.length > 0)
    throw new PathloomError("invalid-input", problems[0].message, [["nodes"]]);
  return map;
}

export function findRoutes(map: RouteMap): Routes {
  const { nodes } = map;
  const top = lastFloor(map);
  const counts = zeros(nodes.length);
  for (let id = nodes.length - 1; id >= 0; id--) {
    if (nodes[id].floor === top) counts[id] = 1;
    for (const to of nodes[id].next) counts[id] += counts[to];
  }
  const up: Neighbours = { start: [0], nodes: [] };
  for (const { next } of nodes) {
    for (const to of next) if (counts[to] > 0) up.nodes.push(to);
    up.start.push(up.nodes.length);
  }
  return { up, counts };
}

/** The nodes at which a route begins: `from` if it is given, and otherwise those of floor 0. */
export function routeStarts({ nodes }: RouteMap, { counts }: Routes, from?: number): number[] {
  const starts = from === undefined ? nodes.filter(({ floor }) => floor === 0) : [nodes[from]];
  return starts.map(({ id }) => id).filter((id) => counts[id] > 0);
}

/** For each node, whether it is one of `starts` or can be reached from one. */
export function markReachable({ start, nodes }: Neighbours, starts: readonly number[]): boolean[] {
  const isReached: boolean[] = new Array(start.length - 1).fill(false);
  for (const node of starts) isReached[node] = true;
  for (let node = 0; node < isReached.length; node++) {
    if (!isReached[node]) continue;
    for (let link = start[node]; link < start[node + 1]; link++) isReached[nodes[link]] = true;
  }
  return isReached;
}

/**
 * The route from one of `starts` whose `values` add up to most; the leftmost, if several do.
 *
 * @param most The `most` of the nodes' tally towards the top.
 */
export function traceBest(
  up: Neighbours,
  starts: readonly number[],
  values: readonly number[],
  most: readonly number[],
): ScoredRoute {
  const worth = (node: number): number => values[node] + most[node];
  const better = (a: number, b: number): number =>
    worth(b) > worth(a) || (worth(b) === worth(a) && b < a) ? b : a;
  const nodes: number[] = [];
  for (let choices = starts; choices.length > 0; ) {
    const best = choices.reduce(better);
    nodes.push(best);
    choices = up.nodes.slice(up.start[best], up.start[best + 1]);
  }
  return { nodes, score: worth(nodes[0]) };
}
