/**
 * The dynamic programme over routes. Routes are exponentially many, but what the best and the worst
 * of them hold beyond a node depends only on that node's neighbours.
 */
import { zeros } from "../core/zeros.ts";
import type { Neighbours } from "./graph.ts";
import type { Bounds } from "./types.ts";

/** Keeps a node that only light routes pass from vanishing altogether. */
const LEAST_MASS = 1e-6;

/** For each node, the least and the most that a route gathers above it. */
export interface Tally {
  least: number[];
  most: number[];
}

/**
 * Every node's tally towards the top, where a node is worth `values[node]`.
 *
 * @param tally An earlier result for the same links, to be written over.
 */
export function tallyAbove(
  { start, nodes }: Neighbours,
  values: readonly number[],
  tally: Tally = { least: zeros(values.length), most: zeros(values.length) },
): Tally {
  const { least, most } = tally;
  for (let node = values.length - 1; node >= 0; node--) {
    const first = start[node];
    for (let link = first; link < start[node + 1]; link++) {
      const other = nodes[link];
      const low = least[other] + values[other];
      const high = most[other] + values[other];
      if (link === first || low < least[node]) least[node] = low;
      if (link === first || high > most[node]) most[node] = high;
    }
  }
  return tally;
}

/** The least and the most that a route from one of `starts` gathers, its start included. */
export function countOnRoutes(
  { least, most }: Tally,
  values: readonly number[],
  starts: readonly number[],
): Bounds {
  let low = Infinity;
  let high = -Infinity;
  for (const start of starts) {
    low = Math.min(low, values[start] + least[start]);
    high = Math.max(high, values[start] + most[start]);
  }
  return [low, high];
}

/** Works out the longest run beyond `node` of nodes whose value is 0, from its neighbours' runs. */
export function measureGap(
  gaps: number[],
  { start, nodes }: Neighbours,
  values: readonly number[],
  node: number,
): void {
  let longest = 0;
  for (let link = start[node]; link < start[node + 1]; link++) {
    const other = nodes[link];
    if (values[other] === 0 && gaps[other] >= longest) longest = gaps[other] + 1;
  }
  gaps[node] = longest;
}

/**
 * Works out the mass of the routes beyond each node from `first` up to `end`, which are one floor,
 * from their neighbours' masses. Passing a node multiplies a mass by `1 + gain * values[node]`.
 * The floor's masses are scaled to add up to about 1, since only their ratios matter.
 */
export function weighFloor(
  masses: Float64Array,
  { start, nodes }: Neighbours,
  values: readonly number[],
  gain: number,
  first: number,
  end: number,
): void {
  let total = 0;
  for (let node = first; node < end; node++) {
    let mass = start[node] === start[node + 1] ? 1 : 0;
    for (let link = start[node]; link < start[node + 1]; link++) {
      mass += masses[nodes[link]] * (1 + gain * values[nodes[link]]);
    }
    masses[node] = mass;
    total += mass;
  }
  const scale = 1 / total;
  for (let node = first; node < end; node++) masses[node] = masses[node] * scale + LEAST_MASS;
}
