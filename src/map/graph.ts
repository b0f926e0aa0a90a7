import { zeros } from "../core/zeros.ts";

/** Each node's neighbours in one direction: `nodes[start[node]]` up to `nodes[start[node + 1]]`. */
export interface Neighbours {
  start: number[];
  nodes: number[];
}

/** A map's nodes and links, as the algorithms see them. Nodes are numbered floor by floor. */
export interface Graph {
  /** The first node of each floor, and at the end the number of nodes. */
  floorStart: number[];
  /** Each node's column. */
  columns: number[];
  /** The nodes that each node leads to. */
  up: Neighbours;
}

/** The same links, seen from their other ends, which are `count` nodes. */
export function reverse({ start, nodes }: Neighbours, count: number): Neighbours {
  // Each entry begins as the end of its node's run, and is counted down to the run's start.
  const backStart = zeros(count + 1);
  for (let link = 0; link < nodes.length; link++) backStart[nodes[link]]++;
  for (let node = 1; node <= count; node++) backStart[node] += backStart[node - 1];
  const backNodes = zeros(nodes.length);
  for (let node = start.length - 2; node >= 0; node--) {
    for (let link = start[node]; link < start[node + 1]; link++) {
      backNodes[--backStart[nodes[link]]] = node;
    }
  }
  return { start: backStart, nodes: backNodes };
}

/** Adds a floor with one node, which every node of the top floor leads to. */
export function addBoss({ floorStart, columns, up }: Graph, column: number): void {
  const boss = columns.length;
  for (let node = floorStart[floorStart.length - 2]; node < boss; node++) {
    up.start[node + 1] = up.nodes.push(boss);
  }
  up.start.push(up.nodes.length);
  floorStart.push(columns.push(column));
}
