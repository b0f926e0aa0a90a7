/**
 * The dynamic programme over routes. Routes are exponentially many, but what the best and the worst
 * of them hold beyond a node depends only on that node's neighbours.
 */
import { type Neighbours, zeros } from "./graph.ts";

/** For each node, the least and the most that a route gathers beyond it in one direction. */
export interface Tally {
  least: number[];
  most: number[];
}

export function emptyTally(nodeCount: number): Tally {
  return { least: zeros(nodeCount), most: zeros(nodeCount) };
}

/** Works out the entries of `node` from its neighbours', where a node is worth `values[node]`. */
export function tallyNode(
  { least, most }: Tally,
  { start, nodes }: Neighbours,
  values: readonly number[],
  node: number,
): void {
  const first = start[node];
  const end = start[node + 1];
  for (let link = first; link < end; link++) {
    const other = nodes[link];
    const low = least[other] + values[other];
    const high = most[other] + values[other];
    if (link === first || low < least[node]) least[node] = low;
    if (link === first || high > most[node]) most[node] = high;
  }
}

/** The tally of every node towards the top. */
export function tallyAbove(up: Neighbours, values: readonly number[]): Tally {
  const tally = emptyTally(values.length);
  for (let node = values.length - 1; node >= 0; node--) tallyNode(tally, up, values, node);
  return tally;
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
